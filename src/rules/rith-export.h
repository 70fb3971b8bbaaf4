#pragma once

/* Marks what the shared library offers to scripts. Everything else in it is hidden. */
#define RITH_PUBLIC __attribute__ ((visibility ("default")))
