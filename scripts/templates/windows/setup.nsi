; Installs for the current user alone, so it needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; The two builds of the program are nearly the same, and a window that spans both stores them once.
SetCompressorDictSize 64

!include MUI2.nsh
!include LogicLib.nsh

!define PROGRAM "$INSTDIR\othello.exe"
!define FILE_TYPE "Othello.Game"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define EXTENSION_KEY "Software\Classes\.othello"
!define APP_PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\othello.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\@app_id@"
!define SHORTCUT "$SMPROGRAMS\@app_name@.lnk"

Name "@app_name@"
OutFile "@setup@"
BrandingText "@app_name@ @version@"
InstallDir "$LOCALAPPDATA\Programs\@app_name@"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "@version@.0"
VIAddVersionKey /LANG=0 ProductName "@app_name@"
VIAddVersionKey /LANG=0 ProductVersion "@version@"
VIAddVersionKey /LANG=0 FileDescription "@app_name@ Setup"
VIAddVersionKey /LANG=0 FileVersion "@version@"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "@icon@"
!define MUI_UNICON "@icon@"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesAreKept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME GAME CLOSE_FIRST GAMES_ARE_KEPT
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString Game ${LANG_${NAME}} "${GAME}"
  LangString CloseFirst ${LANG_${NAME}} "${CLOSE_FIRST}"
  LangString GamesAreKept ${LANG_${NAME}} "${GAMES_ARE_KEPT}"
!macroend
!insertmacro Language English "Othello game" "Othello is running. Close it, then try again." \
  "Othello will be removed. Your games and settings are kept."
!insertmacro Language French "Partie d’Othello" "Othello est ouvert. Fermez-le, puis réessayez." \
  "Othello va être supprimé. Vos parties et réglages sont conservés."
!insertmacro Language Japanese "Othello の棋譜" "Othello が起動しています。終了してから、もう一度お試しください。" \
  "Othello を削除します。棋譜と設定は残ります。"
!insertmacro Language Portuguese "Partida de Othello" "O Othello está aberto. Feche-o e tente de novo." \
  "O Othello vai ser removido. As suas partidas e definições são mantidas."
!insertmacro Language PortugueseBR "Partida de Othello" "O Othello está aberto. Feche-o e tente de novo." \
  "O Othello será removido. Suas partidas e configurações serão mantidas."

; Windows lets nobody write to a running program, which would leave the job half done.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilBothClosed
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\othello.com"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro WaitUntilBothClosed
  SetOutPath "$INSTDIR"
  File "@folder@/othello.exe" "@folder@/othello.com" "@folder@/NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  WriteRegStr HKCU "${APP_PATH_KEY}" "" "${PROGRAM}"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(Game)"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "@app_name@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "@version@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilBothClosed
  ; Files go by name, because the user may have saved games in this folder.
  Delete "${PROGRAM}"
  Delete "$INSTDIR\othello.com"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"

  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${EXTENSION_KEY}" ""
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${FILE_TYPE_KEY}"
  DeleteRegKey HKCU "${APP_PATH_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd
