#include "app/widgets/rith-sound.h"

#define STREAM "rith-sound-stream"

void
rith_play_tones (GtkWidget *owner, const RithTone *tones, guint n_tones)
{
  g_autoptr (GBytes) wav = rith_tones_to_wav (tones, n_tones);
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), APP_ID ".wav", NULL);
  GtkMediaStream *stream;

  /* GTK's GStreamer backend plays only files. A sound that cannot be written is not worth a word.
   */
  if (!g_file_set_contents_full (path, g_bytes_get_data (wav, NULL),
                                 (gssize) g_bytes_get_size (wav), G_FILE_SET_CONTENTS_CONSISTENT,
                                 0600, NULL))
    return;

  stream = gtk_media_file_new_for_filename (path);
  g_object_set_data_full (G_OBJECT (owner), STREAM, stream, g_object_unref);
  gtk_media_stream_play (stream);
}

void
rith_play_harmony (GtkWidget *owner, const guint *values, guint count)
{
  RithTone tones[RITH_MAX_HARMONY_TONES];

  rith_play_tones (owner, tones, rith_tones_of_harmony (values, count, tones));
}
