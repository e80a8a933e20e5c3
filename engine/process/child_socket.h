#pragma once

#include <QByteArray>

#include <array>
#include <chrono>

namespace duel {

/// The two-way socket that is a child's standard input. QProcess has only pipes, which cannot serve: the worker needs a
/// channel that its prints do not reach, and any thread must be able to use it without a hand-over to another.
class ChildSocket {
public:
    ChildSocket();
    ~ChildSocket();
    Q_DISABLE_COPY_MOVE(ChildSocket)

    int childEnd() const { return ends_[1]; }
    void closeChildEnd();
    void closeForWriting() const;
    /// Waits up to `limit` until no process has the other end open.
    void awaitHangUp(std::chrono::milliseconds limit) const;

    /// Each waits up to `limit`, and returns false if the child has closed its end. `send` drops the bytes that it has
    /// sent, and `receive` appends.
    bool send(QByteArrayView& bytes, std::chrono::milliseconds limit) const;
    bool receive(QByteArray& bytes, std::chrono::milliseconds limit) const;

private:
    std::array<int, 2> ends_{-1, -1};
};

} // namespace duel
