#include "engine/process/process_filter.h"

#include "engine/base/error.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <linux/filter.h>
#include <memory>
#include <sched.h>
#include <seccomp.h>
#include <span>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace duel {
namespace {

class CallFilter {
public:
    explicit CallFilter(uint32_t otherwise) : filter_(seccomp_init(otherwise), seccomp_release) {}

    /// A call that the processor or the library does not know is left out.
    void add(uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        if (const int number = seccomp_syscall_resolve_name(call); number >= 0)
            failed_ |=
                seccomp_rule_add_array(filter_.get(), action, number, conditions.size(), conditions.begin()) != 0;
    }

    QByteArray program() const {
        QFile file;
        if (failed_ || !file.open(memfd_create("filter", MFD_CLOEXEC), QIODevice::ReadOnly, QFile::AutoCloseHandle) ||
            seccomp_export_bpf(filter_.get(), file.handle()) != 0 || !file.seek(0))
            throw EngineError("seccomp: " + qt_error_string(errno));
        return file.readAll();
    }

private:
    std::unique_ptr<void, decltype(&seccomp_release)> filter_;
    bool failed_ = false;
};

scmp_arg_cmp argumentIs(unsigned index, scmp_datum_t value) {
    return {index, SCMP_CMP_EQ, value, 0};
}

scmp_arg_cmp bitsAre(unsigned index, scmp_datum_t mask, scmp_datum_t value) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

constexpr uint32_t refuseCall = SCMP_ACT_ERRNO(EPERM);
/// A filter cannot read the flags of clone3. Told that a call does not exist, the C library uses an older one.
constexpr uint32_t hideCall = SCMP_ACT_ERRNO(ENOSYS);

/// It stands for the id of a process that has yet to be started.
constexpr uint32_t unknownProcess = 0x7fff'abcd;

constexpr std::array harmlessCalls{
    // Memory and threads
    "brk", "munmap", "mprotect", "mremap", "madvise", "mincore", "msync", "membarrier", "futex", "futex_time64",
    "set_robust_list", "set_tid_address", "rseq", "arch_prctl", "sched_yield", "sched_getaffinity", "getcpu", "execve",
    "exit", "exit_group",
    // Its own signals, time and identity
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend", "sigaltstack", "restart_syscall",
    "clock_gettime", "clock_getres", "clock_nanosleep", "nanosleep", "gettimeofday", "time", "times", "getrusage",
    "getrlimit", "sysinfo", "uname", "getrandom", "getpid", "getppid", "gettid", "getuid", "geteuid", "getgid",
    "getegid",
    // What it has open
    "read", "readv", "pread64", "write", "writev", "pwrite64", "sendfile", "copy_file_range", "lseek", "ftruncate",
    "fsync", "fdatasync", "getdents64", "close", "dup", "dup2", "dup3", "pipe", "pipe2", "eventfd2", "poll", "ppoll",
    "epoll_create1", "epoll_ctl", "epoll_wait", "epoll_pwait", "getsockname", "getpeername", "getsockopt", "shutdown",
    // Paths that Landlock checks
    "open", "openat", "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat", "renameat2", "link",
    "linkat", "symlink", "symlinkat",
    // Attributes, to read
    "stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs", "access", "faccessat", "faccessat2",
    "readlink", "readlinkat", "getcwd"};

} // namespace

QByteArray noProcessesFilter() {
    CallFilter filter(SCMP_ACT_ALLOW);
    filter.add(refuseCall, "fork");
    filter.add(refuseCall, "vfork");
    filter.add(refuseCall, "clone", {bitsAre(0, CLONE_THREAD, 0)});
    filter.add(hideCall, "clone3");
    return filter.program();
}

std::string jvmCallsFilter() {
    CallFilter filter(hideCall);
    for (const char* call : harmlessCalls)
        filter.add(SCMP_ACT_ALLOW, call);
    filter.add(SCMP_ACT_ALLOW, "clone", {bitsAre(0, CLONE_THREAD, CLONE_THREAD)});
    filter.add(SCMP_ACT_ALLOW, "tgkill", {argumentIs(0, unknownProcess)});
    filter.add(SCMP_ACT_ALLOW, "prlimit64", {argumentIs(0, 0), argumentIs(2, 0)});
    filter.add(SCMP_ACT_ALLOW, "prctl", {argumentIs(0, PR_SET_NAME)});
    // No limit counts memory that is shared and has no file.
    filter.add(SCMP_ACT_ALLOW, "mmap", {bitsAre(3, MAP_SHARED, 0)});
    filter.add(SCMP_ACT_ALLOW, "mmap", {bitsAre(3, MAP_ANONYMOUS, 0)});
    // Other commands could direct a signal to another process.
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC, F_GETLK, F_SETLK, F_SETLKW})
        filter.add(SCMP_ACT_ALLOW, "fcntl", {argumentIs(1, command)});
    filter.add(SCMP_ACT_ALLOW, "ioctl", {argumentIs(1, FIONREAD)});
    filter.add(SCMP_ACT_ALLOW, "socketpair", {argumentIs(0, AF_UNIX), argumentIs(1, SOCK_STREAM)});
    filter.add(refuseCall, "socket");
    return filter.program().toStdString();
}

bool loadJvmCallsFilter(std::string& program) {
    const sock_fprog filter{static_cast<unsigned short>(program.size() / sizeof(sock_filter)),
                            reinterpret_cast<sock_filter*>(program.data())};
    for (sock_filter& step : std::span(filter.filter, filter.len))
        step.k = step.k == unknownProcess ? getpid() : step.k;
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

} // namespace duel
