/* libFuzzer's way in. The build names one of the functions of rith-fuzz.h as FUZZ_FUNCTION. */

#include "fuzz/rith-fuzz.h"

#include <stdint.h>

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  FUZZ_FUNCTION ((const char *) data, size);
  return 0;
}
