disk_sources = files('rith-write.c')
