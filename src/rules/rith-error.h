#pragma once

#include <glib.h>

#include "rules/rith-export.h"

G_BEGIN_DECLS

#define RITH_ERROR (rith_error_quark ())

typedef enum
{
  RITH_ERROR_INVALID, /* text that cannot be read */
  RITH_ERROR_ILLEGAL, /* a move that the rules forbid */
  RITH_ERROR_LIMIT,   /* past a limit of the file format */
  RITH_ERROR_VERSION, /* a file from a newer program */
} RithError;

RITH_PUBLIC GQuark rith_error_quark (void);

/* Sets the error, and is FALSE for the caller to return. */
#define rith_fail(error, code, ...) (g_set_error (error, RITH_ERROR, code, __VA_ARGS__), FALSE)

/* As much of a user's @text as a message has room for, as valid UTF-8. */
char *rith_excerpt (const char *text);

G_END_DECLS
