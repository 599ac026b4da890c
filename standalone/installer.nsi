; The Windows installer. downloads.py runs makensis on this, and gives it the values in capitals.
;
; It installs for one user, so it needs no administrator. It removes only what it put there, and
; never touches an event or the user's own folder, $LOCALAPPDATA\printgen.

; The tests' Wine runs only 64-bit programs. NSIS for Windows makes only 32-bit ones, which do as well.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP "$INSTDIR\printgen-app.exe"
!define SHORTCUT "$SMPROGRAMS\printgen.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\printgen"

Name printgen
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\printgen"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "printgen ${VERSION}"
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TITLE "Install printgen ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "printgen is for writing a LARP and printing all its paper. It opens \
  in your browser, and everything stays on this computer.$\n$\nIt is installed for you alone. If \
  you already have printgen, this replaces it, and keeps your events and settings."
!define MUI_FINISHPAGE_TITLE "printgen is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_FINISHPAGE_RUN_TEXT "Open printgen now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your events, their earlier versions \
  and your settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program's file cannot be written while it runs. It is never ended by force, since it may be
; saving, or serving phones.
!macro WaitUntilStopped FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "printgen is still running.$\n$\n\
      Open it from the Start menu and choose Quit. Then press Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilStopped "$INSTDIR\printgen.exe"
  !insertmacro WaitUntilStopped "${APP}"
  ; Folders of these names are ours only where our uninstaller is.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\printgen.exe"
    Delete "${APP}"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "printgen needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram  ; or an older release's libraries would be mixed with these
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"  ; first, so that an unfinished copy can be removed
  File /r "${FOLDER}/*"

  SetOutPath "$PROFILE"  ; where the shortcut starts, so that the browser holds no folder of ours
  CreateDirectory "$SMPROGRAMS"
  CreateShortcut "${SHORTCUT}" "${APP}" "" "${APP}" 0 SW_SHOWNORMAL "" "Write and print a LARP"

  WriteRegStr HKCU "${LISTING}" DisplayName printgen
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"  ; only if it is empty
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
