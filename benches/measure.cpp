// Usage: measure REPORT COMMAND...
// Runs the command and writes its CPU seconds and its peak memory in bytes to REPORT.
// A process's peak memory starts at its parent's, so Python is too large to be the parent itself.
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds(timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    pid_t child = fork();
    if (child == 0) {
        execvp(argv[2], argv + 2);
        std::perror(argv[2]);
        _exit(127);
    }
    int status;
    rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 2;
#ifdef __APPLE__
    long peak = usage.ru_maxrss;
#else
    long peak = usage.ru_maxrss * 1024;
#endif
    std::FILE* report = std::fopen(argv[1], "w");
    if (!report) return 2;
    std::fprintf(report, "%f %ld\n", seconds(usage.ru_utime) + seconds(usage.ru_stime), peak);
    std::fclose(report);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
