package mutantduel.search;

import java.util.ArrayList;
import java.util.List;

/**
 * An expression of a plan, or a snapshot of what was seen. Values never change. Snapshots hold nothing of a class
 * loader, so those of the class and of the mutant can be compared; their `type` is null.
 */
record Value(Kind kind, JavaType type, Object data, List<Value> parts) {
    enum Kind {
        NULL,
        /** A boxed primitive, a String or another of {@link Scalars}. */
        SCALAR,
        /** A String that is not the interned one. */
        FRESH_STRING,
        /** `data` is the type's source name, a dot and the constant's name. */
        ENUM,
        /** In a snapshot, `data` is the type's source name. */
        ARRAY,
        /** `data` is the simple name of the class to make; in a snapshot, "List", "Set" or "Iterable". */
        COLLECTION,
        /** Keys and values take turns. */
        MAP,
        OPTIONAL,
        /** `data` is a static expression, such as `java.util.Comparator.naturalOrder()`; see {@link Api#CONSTANTS}. */
        CONSTANT,
        /** `data` is a Member, and the parts are its inputs. */
        CALL,
        /** `data` is the id of an earlier step. */
        REFERENCE,
        /** An object of an interface, whose parts are `ANSWER`s. */
        FAKE,
        /** `data` is a Member, and the parts are what it returns, call by call; the last one stays. */
        ANSWER,
        /** As an answer, it throws. As a snapshot: `data` is the type's source name, and the one part the message. */
        THROWN,
        /** A step that says what the standard input holds from the start of the test. Each part is a line. */
        INPUT,
        // The rest are only in snapshots.
        /** All that was printed: `data` is "out" or "err", and the one part is the text. */
        PRINTED,
        /** `data` is the id of the step whose object this is, or null for a new one. */
        OBJECT,
        /** A container that cannot be written out; `data` is its size. */
        SIZE,
        /** `data` is the type's source name. */
        RECORD,
        /** Anything else whose text says all. */
        TEXT,
        /** The calls that a fake got: `CALL`s whose data is the Member. */
        LOG,
        /** The very object of the literal `data`, or only an equal one. A part is its index in a list or an array. */
        SAME_STRING,
        EQUAL_STRING,
        /** The step was not run, since something that it needs was null or threw. */
        SKIPPED
    }

    static Value leaf(Kind kind, JavaType type, Object data) {
        return new Value(kind, type, data, List.of());
    }

    Member member() {
        return (Member)data;
    }

    Value withData(Object other) {
        return new Value(kind, type, other, parts);
    }

    Value withParts(List<Value> others) {
        return new Value(kind, type, data, others);
    }

    boolean isContainer() {
        return kind == Kind.ARRAY || kind == Kind.COLLECTION || kind == Kind.MAP || kind == Kind.FAKE ||
            kind == Kind.ANSWER || kind == Kind.INPUT;
    }

    /** The text of an `INPUT`. */
    String lines() {
        StringBuilder text = new StringBuilder();
        parts.forEach(line -> text.append(line.data).append('\n'));
        return text.toString();
    }

    /** How many parts make one element of a container. */
    int stride() {
        return kind == Kind.MAP ? 2 : 1;
    }

    Value withoutElement(int index) {
        List<Value> rest = new ArrayList<>(parts);
        rest.subList(index * stride(), (index + 1) * stride()).clear();
        return withParts(rest);
    }

    int size() {
        int size = 1;
        for (Value part : parts) {
            size += part.size();
        }
        return size;
    }

    /** Values are numbered with parents first. */
    Value at(int index) {
        int rest = index - 1;
        for (Value part : parts) {
            if (rest >= 0 && rest < part.size()) {
                return part.at(rest);
            }
            rest -= part.size();
        }
        return this;
    }

    Value with(int index, Value replacement) {
        int rest = index - 1;
        for (int i = 0; rest >= 0; rest -= parts.get(i++).size()) {
            if (rest < parts.get(i).size()) {
                List<Value> changed = new ArrayList<>(parts);
                changed.set(i, parts.get(i).with(rest, replacement));
                return withParts(changed);
            }
        }
        return replacement;
    }
}
