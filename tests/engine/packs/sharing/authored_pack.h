#pragma once

#include "tests/support/test_folder.h"

namespace duel::test {

inline QByteArray courseManifest(const QByteArray& exercises = "\"förste\"", const QByteArray& name = "course") {
    return "format = 1\nname = \"" + name + "\"\ntitle = \"Course\"\n[[chapter]]\ntitle = \"One\"\nexercises = [" +
           exercises + "]\n";
}

inline void writeAuthoredExercise(const TestFolder& room, const QString& name) {
    const QString folder = "course/exercises/" + name + '/';
    room.write(folder + "exercise.toml", "kind = \"defender\"\ntitle = \"A\"\nclass = \"A.java\"\n");
    room.write(folder + "task.md", "Kill it.\r\n");
    room.write(folder + "A.java", "class A { int f() { return 1; } }\n");
    room.write(folder + "mutants/given.java", "class A { int f() { return 2; } }\n");
    room.write(folder + "teacher/solutions/one.java", "class T { /* SECRET solution */ }\n");
    room.write(folder + "teacher/mutants/hidden.java", "class A { /* SECRET mutant */ }\n");
    room.write(folder + "teacher/marks.toml", "equivalent = [\"hidden.java\"] # SECRET\n");
}

/// Writes the pack `course`, in which all that students must not get says SECRET. Returns its folder.
inline QString writeAuthoredPack(const TestFolder& room) {
    room.write("course/pack.toml", courseManifest());
    room.write("course/notes.txt", "SECRET notes\n");
    room.write("course/exercises/draft/task.md", "SECRET draft\n");
    room.write("course/exercises/förste/A.java~", "SECRET backup\n");
    writeAuthoredExercise(room, "förste");
    return room.path("course");
}

} // namespace duel::test
