#pragma once

#include "engine/assist/assistant.h"
#include "engine/java/test_template.h"
#include "engine/java/tokens.h"
#include "tests/support/playground.h"

namespace duel::test {

/// A text with the caret, which is written as `§`.
struct Typed {
    explicit Typed(const QString& marked)
        : text(QString(marked).remove(u'§')), caret(static_cast<int>(marked.indexOf(u'§'))) {}

    QString after(const CaretEdit& splice) const { return edited(text, splice.edits).insert(splice.caret, u'§'); }

    QString text;
    int caret;
};

/// The class that help with typing is tested on. Its package begins as the libraries' do.
inline Subject kiosk() {
    return {"org.fair",
            "Kiosk",
            R"(package org.fair;

import java.util.List;

public class Kiosk {
    public enum Size { SMALL, LARGE }
    public interface Till { void ring(int cents); }

    public static final int LIMIT = 3;
    private int secret;
    int sold;

    public Kiosk() { }
    public Kiosk(int stock) { secret = stock; }

    /** The price in {@code cents}. It never changes. */
    public int price(Size size, int count) {
        int each = size == Size.SMALL ? 100 : 150;
        return each * count;
    }

    public List<String> names() { return List.of("tea", "Käse"); }
    public int[] shelves() { return new int[] {1, 2}; }
    public Crate crate() { return new Crate(); }
    public void sell(Till till) { till.ring(100); }
    public static Kiosk open() { return new Kiosk(); }
    private void restock() { }
}
)",
            {{"org/fair/Crate.java", "package org.fair;\nclass Crate { int weight() { return 7; } }\n"}}};
}

inline EditorContext editorContextFor(CodeKind writing, const Options& options = {}) {
    return {writing, kiosk(), options};
}

/// The text that a player starts from, with statements on line 12.
inline QString kioskTest(const QString& statements, const Options& options = {}) {
    TestTemplate fresh = testTemplate(kiosk(), options.testLimits);
    return fresh.source.insert(fresh.cursor, statements);
}

inline QString kioskWith(const QString& from, const QString& to) {
    return replaced(kiosk().source, from, to);
}

} // namespace duel::test
