#include "engine/process/child_socket.h"

#include "engine/base/error.h"

#include <algorithm>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#include <utility>

namespace duel {
namespace {

void awaitSocket(int socket, short event, std::chrono::milliseconds limit) {
    pollfd watch{socket, event, 0};
    poll(&watch, 1, static_cast<int>(limit.count()));
}

bool isStillOpen(ssize_t bytesMoved) {
    return bytesMoved > 0 || (bytesMoved < 0 && (errno == EAGAIN || errno == EINTR));
}

} // namespace

ChildSocket::ChildSocket() {
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends_.data()) != 0)
        throw EngineError(qt_error_string(errno));
}

ChildSocket::~ChildSocket() {
    std::ranges::for_each(ends_, close);
}

void ChildSocket::closeChildEnd() {
    close(std::exchange(ends_[1], -1));
}

void ChildSocket::closeForWriting() const {
    shutdown(ends_[0], SHUT_WR);
}

void ChildSocket::awaitHangUp(std::chrono::milliseconds limit) const {
    awaitSocket(ends_[0], POLLHUP, limit);
}

bool ChildSocket::send(QByteArrayView& bytes, std::chrono::milliseconds limit) const {
    awaitSocket(ends_[0], POLLOUT, limit);
    const ssize_t count = ::send(ends_[0], bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0)
        bytes = bytes.sliced(count);
    return isStillOpen(count);
}

bool ChildSocket::receive(QByteArray& bytes, std::chrono::milliseconds limit) const {
    awaitSocket(ends_[0], POLLIN, limit);
    std::array<char, 64 << 10> buffer; // Only the part that recv fills is read.
    const ssize_t count = recv(ends_[0], buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count > 0)
        bytes.append(buffer.data(), count);
    return isStillOpen(count);
}

} // namespace duel
