/* Stands in for libc.so, libm.so and libdl.so where Android's differ from glibc. The rest is glibc's. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Android's numbers for sysconf. */
enum { PAGESIZE = 39, PAGE_SIZE = 40, PROCESSORS = 96, PROCESSORS_ONLINE = 97 };

/* The functions of glibc that are hidden here, by their other names. */
extern long __sysconf(int name);
extern int __xpg_strerror_r(int code, char *text, size_t size);

int *__errno(void) {
    return &errno;
}

int __system_property_get(const char *name, char *value) {
    *value = 0;
    return 0;
}

int strerror_r(int code, char *text, size_t size) {
    return __xpg_strerror_r(code, text, size);
}

long sysconf(int name) {
    switch (name) {
    case PAGESIZE:
    case PAGE_SIZE:
        return __sysconf(_SC_PAGESIZE);
    case PROCESSORS:
    case PROCESSORS_ONLINE:
        return __sysconf(_SC_NPROCESSORS_ONLN);
    default:
        fprintf(stderr, "sysconf(%d) has no stand-in\n", name);
        abort();
    }
}
