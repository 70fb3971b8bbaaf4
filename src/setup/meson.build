setup_sources = files(
  'rith-army-slots.c',
  'rith-army.c',
  'rith-arrange.c',
  'rith-attainable.c',
  'rith-block.c',
  'rith-edit.c',
  'rith-layout-check.c',
  'rith-rules-check.c',
  'rith-symmetry.c',
  'rith-typing.c',
)
