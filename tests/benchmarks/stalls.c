/* Preloaded by stalls.py. It slows every sync, and times the main thread from one wait for events to the next. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#define MOST (1 << 21)

int sync_ms, syncs;
int over;  /* set when the next wait ends a stall */
int count;
double began_wall, began_cpu, walls[MOST], cpus[MOST];

static double now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int slowly(const char *name, int file) {
    syncs++;
    usleep(sync_ms * 1000);
    return ((int (*)(int))dlsym(RTLD_NEXT, name))(file);
}

int fsync(int file) { return slowly("fsync", file); }
int fdatasync(int file) { return slowly("fdatasync", file); }

int ppoll(struct pollfd *files, nfds_t number, const struct timespec *timeout, const sigset_t *mask) {
    static __typeof__(ppoll) *real;
    if (!real) real = dlsym(RTLD_NEXT, "ppoll");
    if (!over || gettid() != getpid() || count == MOST) return real(files, number, timeout, mask);
    walls[count] = now(CLOCK_MONOTONIC) - began_wall;
    cpus[count++] = now(CLOCK_THREAD_CPUTIME_ID) - began_cpu;
    over = 0;
    int result = real(files, number, timeout, mask);
    began_wall = now(CLOCK_MONOTONIC);
    began_cpu = now(CLOCK_THREAD_CPUTIME_ID);
    return result;
}
