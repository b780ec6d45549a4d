/* Preloaded, this holds up every sync for as long as the file $STALL_WHILE_EXISTS is there. */

#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LOOK_EVERY_US 5000

int
fsync (int fd)
{
  const char *flag = getenv ("STALL_WHILE_EXISTS");

  while (flag != NULL && access (flag, F_OK) == 0)
    usleep (LOOK_EVERY_US);
  return (int) syscall (SYS_fsync, fd);
}

int
fdatasync (int fildes)
{
  return fsync (fildes);
}
