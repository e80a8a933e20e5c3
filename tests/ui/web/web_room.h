#pragma once

#include "engine/base/error.h"
#include "tests/engine/room/classroom.h"
#include "tests/ui/player.h"
#include "tests/ui/web/browser.h"

namespace duel::test {

inline NewRoom onTicket(NewRoom wanted, const TestFolder& files) {
    wanted.classFile = files.write("Ticket.java", ticketSource().toUtf8());
    return wanted;
}

/// Runs a test's steps, and fails it if one of them throws.
inline void browse(const std::function<void()>& steps) {
    try {
        steps();
    } catch (const Error& error) {
        QFAIL(error.what());
    }
}

inline void sendText(Browser& browser, const QString& draft, const QString& text) {
    browser.write(draft, text);
    browser.type(key::ctrl + key::enter);
}

} // namespace duel::test
