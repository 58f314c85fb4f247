; The Windows installer, for one user. packaging/installer.py defines VERSION, NUMBERS, FOLDER and OUTPUT.
; Saves are in $LOCALAPPDATA\shadow-snake, which nothing here touches.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define TITLE "Shadow & Snake"
!define PROGRAM "$INSTDIR\shadow-snake.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\shadow-snake"

Name "${TITLE}" "Shadow && Snake"
OutFile "${OUTPUT}"
BrandingText "Shadow && Snake ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${FOLDER}/_internal/icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FOLDER}/_internal/installer.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)$\r$\n$\r$\n$_CLICK"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SAVES_STAY)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows picks by its own language, and takes the first if none fits.
!macro LANGUAGE name welcome still_open saves_stay
    !insertmacro MUI_LANGUAGE "${name}"
    LangString WELCOME ${LANG_${name}} "${welcome}"
    LangString STILL_OPEN ${LANG_${name}} "${still_open}"
    LangString SAVES_STAY ${LANG_${name}} "${saves_stay}"
!macroend
!insertmacro LANGUAGE English \
    "The game will be installed for your user account only. Any progress that you have will be kept." \
    "The game is still open. Close it, then try again." \
    "The game will be removed. Your progress, settings and levels will be kept."
!insertmacro LANGUAGE SimpChinese \
    "游戏将只为你的用户账户安装。已有的进度会保留。" \
    "游戏仍在运行。请先关闭游戏，然后重试。" \
    "即将卸载游戏。你的进度、设置和关卡会保留。"
!insertmacro LANGUAGE Russian \
    "Игра будет установлена только для вашей учётной записи. Имеющийся прогресс сохранится." \
    "Игра ещё запущена. Закройте её и повторите попытку." \
    "Игра будет удалена. Ваш прогресс, настройки и уровни сохранятся."
!insertmacro LANGUAGE Spanish \
    "El juego se instalará solo para tu cuenta de usuario. Se conservará el progreso que tengas." \
    "El juego sigue abierto. Ciérralo y vuelve a intentarlo." \
    "Se eliminará el juego. Se conservarán tu progreso, tus ajustes y tus niveles."
!insertmacro LANGUAGE German \
    "Das Spiel wird nur für dein Benutzerkonto installiert. Vorhandener Fortschritt bleibt erhalten." \
    "Das Spiel ist noch geöffnet. Schließe es und versuche es erneut." \
    "Das Spiel wird entfernt. Dein Fortschritt, deine Einstellungen und deine Level bleiben erhalten."

; A running program cannot be opened for writing.
!macro WAIT_UNTIL_CLOSED program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Also before an upgrade, since a module or level of the old version would still be loaded.
!macro REMOVE_GAME
    !insertmacro WAIT_UNTIL_CLOSED "${PROGRAM}"
    !insertmacro WAIT_UNTIL_CLOSED "$INSTDIR\shadow-snake-console.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\shadow-snake-console.exe"
    Delete "$INSTDIR\README.txt"
!macroend

; The folder is fixed, so that removing the game can never reach into one that holds other things.
!macro FIX_FOLDER function
    Function ${function}
        StrCpy $INSTDIR "$LOCALAPPDATA\Programs\shadow-snake"
    FunctionEnd
!macroend
!insertmacro FIX_FOLDER .onInit
!insertmacro FIX_FOLDER un.onInit

Section "" GAME
    !insertmacro REMOVE_GAME
    SetOutPath "$INSTDIR"
    File /r /x installer.bmp "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    SectionGetSize ${GAME} $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
    WriteRegStr HKCU "${LISTING}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro REMOVE_GAME
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
