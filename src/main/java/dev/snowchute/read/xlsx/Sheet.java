package dev.snowchute.read.xlsx;

/** A worksheet's tab. */
public record Sheet(String name, boolean hidden) {}
