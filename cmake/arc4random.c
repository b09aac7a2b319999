/* libstdc++ wants this of glibc 2.36. With our own, the tarball also runs on 2.35 (Ubuntu 22.04).
 */
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>

__attribute__((visibility("hidden"))) uint32_t arc4random(void) {
  uint32_t value;
  if (getentropy(&value, sizeof value) != 0) abort();
  return value;
}
