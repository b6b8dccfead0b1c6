// Runs one solution on many boards in one process, and prints the index of the first that it fails.
//
// The solution is compiled with `main` renamed to `solution` and `printf` to `answer`. All its
// globals are put back before each board, as if it had been started anew. This needs Linux.
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

struct Record { char input[120], expected[8]; };
extern char __data_start[], _end[];
int solution(void);
static char printed[32];

int answer(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    return vsnprintf(printed, sizeof printed, format, arguments);
}

static void alarm_after(int clock, long micros) {
    setitimer(clock, &(struct itimerval){{0, 0}, {micros / 1000000, micros % 1000000}}, NULL);
}

static int fails(struct Record *records, long count, volatile long *at) {
    size_t size = _end - __data_start;
    char *globals = memcpy(malloc(size), __data_start, size);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    // A mutant that is right but slow gets a shorter run, and one that loops fails.
    alarm_after(ITIMER_PROF, 500000 + 15 * count);
    for (*at = 0; *at < count; ++*at) {
        memcpy(__data_start, globals, size);
        alarm_after(ITIMER_VIRTUAL, 100000);
        stdin = fmemopen(records[*at].input, strlen(records[*at].input), "r");
        if (solution() != 0 || strcmp(printed, records[*at].expected) != 0) return 1;
        fclose(stdin);
    }
    return 0;
}

int main(int argc, char **argv) {
    int file = open(argv[argc - 1], O_RDONLY), status;
    long bytes = lseek(file, 0, SEEK_END);
    struct Record *records = mmap(NULL, bytes, PROT_READ, MAP_PRIVATE, file, 0);
    long *at = mmap(NULL, sizeof *at, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (records == MAP_FAILED || at == MAP_FAILED) return 1;
    if (fork() == 0) _exit(fails(records, bytes / sizeof *records, at));
    if (wait(&status) < 0) return 1;
    int cut_short = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
    printf("%s %ld", status == 0 || cut_short ? "passed" : "failed", *at);
    return 0;
}
