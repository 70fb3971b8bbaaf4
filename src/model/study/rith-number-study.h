/* Finds the harmonies among a set of numbers in a thread: 128 numbers have tens of thousands. */

#pragma once

#include <gio/gio.h>

#include "analysis/rith-catalogue.h"

G_BEGIN_DECLS

/* Its arguments are copied. */
void rith_numbers_study_async (const RithNumbers *numbers,
                               const RithValueIndex *value_index,
                               gboolean four_term_proportion,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Gives two new arrays of RithEntry: the complete harmonies, and those that lack one value, with
 * the values of pieces first. FALSE, with neither set, if it was cancelled. */
gboolean rith_numbers_study_finish (GAsyncResult *result, GArray **among, GArray **one_short);

G_END_DECLS
