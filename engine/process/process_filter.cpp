#include "engine/process/process_filter.h"

#include <cerrno>
#include <cstddef>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/syscall.h>
#include <vector>

namespace duel {

QByteArray noProcessesFilter() {
    std::vector<sock_filter> program;
    const auto load = [&](__u32 offset) { program.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, offset}); };
    const auto answer = [&](__u32 verdict) { program.push_back({BPF_RET | BPF_K, 0, 0, verdict}); };
    const auto answerIf = [&](__u16 test, __u32 value, bool holds, __u32 verdict) {
        program.push_back({static_cast<__u16>(BPF_JMP | test | BPF_K), !holds, holds, value});
        answer(verdict);
    };
    constexpr __u32 refuse = SECCOMP_RET_ERRNO | EPERM;

#if defined(__x86_64__)
    // The 32-bit interfaces give the calls other numbers.
    load(offsetof(seccomp_data, arch));
    answerIf(BPF_JEQ, AUDIT_ARCH_X86_64, false, refuse);
    load(offsetof(seccomp_data, nr));
    answerIf(BPF_JGE, __X32_SYSCALL_BIT, true, refuse);
#else
    load(offsetof(seccomp_data, nr));
#endif
#ifdef SYS_fork
    answerIf(BPF_JEQ, SYS_fork, true, refuse);
    answerIf(BPF_JEQ, SYS_vfork, true, refuse);
#endif
    // A filter cannot read the flags of clone3. Told that there is none, the C library calls clone.
    answerIf(BPF_JEQ, SYS_clone3, true, SECCOMP_RET_ERRNO | ENOSYS);
    answerIf(BPF_JEQ, SYS_clone, false, SECCOMP_RET_ALLOW);
    load(offsetof(seccomp_data, args));
    answerIf(BPF_JSET, CLONE_THREAD, true, SECCOMP_RET_ALLOW);
    answer(refuse);
    return {reinterpret_cast<const char*>(program.data()),
            static_cast<qsizetype>(program.size() * sizeof(sock_filter))};
}

} // namespace duel
