#include "support/rith-test.h"

int
main (int argc, char **argv)
{
  return rith_test_run (argv[0], NULL);
}
