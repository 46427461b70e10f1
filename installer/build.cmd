@echo off
rem Builds the Windows installers into target\installer: a portable zip, and an msi, which needs WiX 3.
setlocal
cd /d "%~dp0.."

set "out=target\installer"
set "work=%out%\work"
set "jdk="
if defined JAVA_HOME set "jdk=%JAVA_HOME%\bin\"

if exist "%out%" rmdir /s /q "%out%"
call .\mvnw.cmd -B -q -Dmaven.test.skip package dependency:3.8.1:list -DincludeScope=runtime -Dsort ^
    -DoutputAbsoluteArtifactFilename -DoutputFile=target/installer/work/dependencies.txt
if errorlevel 1 exit /b 1
rem Installers take numbers only, so a suffix such as -SNAPSHOT is dropped.
for /f "tokens=1,2 delims==-" %%a in (target\maven-archiver\pom.properties) do if "%%a"=="version" set "version=%%b"
set "name=snowchute-%version%-windows-x64"

"%jdk%javac" -proc:none -cp target\classes -d "%work%\classes" installer\src\*.java || exit /b 1
"%jdk%java" -cp "%work%\classes" AppImage %version% || exit /b 1
ren "%work%\image\Snowchute Wizard" Snowchute || exit /b 1
copy "%work%\input\THIRD-PARTY-NOTICES.txt" "%work%\image\Snowchute" >nul || exit /b 1

"%jdk%jar" --create --no-manifest --file "%out%\%name%.zip" -C "%work%\image" Snowchute || exit /b 1

rem The folder must not be LOCALAPPDATA\Snowchute: that holds the user's data, and uninstalling would delete it.
rem The UUID must never change: by it a new version replaces the old.
"%jdk%jpackage" --type msi --app-image "%work%\image\Snowchute" --name "Snowchute Wizard" --app-version %version% ^
    --vendor Snowchute --icon icons\snowchute.ico --win-per-user-install --install-dir Programs\Snowchute ^
    --win-menu --win-menu-group Snowchute --win-upgrade-uuid 1c2f5155-6bf7-4e3f-b3ef-fc23ec3bc01d ^
    --dest "%work%" || exit /b 1
move "%work%\Snowchute Wizard-%version%.msi" "%out%\%name%.msi" >nul || exit /b 1

rmdir /s /q "%work%"
dir /b "%out%"
