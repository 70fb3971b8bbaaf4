app_sources += files(
  'rith-dialogs.c',
  'rith-file-messages.c',
  'rith-fold.c',
  'rith-frame.c',
  'rith-label-bin.c',
  'rith-menu-focus.c',
  'rith-rows-in-sight.c',
  'rith-rows.c',
  'rith-sentence.c',
  'rith-sound.c',
  'rith-split-view.c',
)
