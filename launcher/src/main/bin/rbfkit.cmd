@echo off
rem Runs rbfkit from a built distribution. docs/hosts.md describes the environment variables.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0jvm.options" %RBFKIT_JAVA_OPTS% -jar "%~dp0..\lib\rbfkit-launcher.jar" %*
exit /b %ERRORLEVEL%
