# What the pages' scripts share. $root is the project's folder, and the program is on the PATH.
course=$root/exercises/packs/course

# put FILE writes its input to a file, and makes the folders above it.
put() { mkdir -p "$(dirname "$1")" && cat >"$1"; }

# java_project FOLDER: one class, and a test that misses its boundary.
java_project() {
  echo 'class Lift { static boolean mayMove(int load) { return load <= 400; } }' | put "$1/src/main/java/Lift.java"
  put "$1/src/test/java/LiftTest.java" <<'JAVA'
public class LiftTest {
    @org.junit.Test public void moves() { org.junit.Assert.assertTrue(Lift.mayMove(80)); }
}
JAVA
}

# defend EXERCISE TEST.java plays one test in a new practice game, and ends the game.
defend() {
  game=$(mutant-duel game new --exercise "$1" --json | tr -dc 0-9)
  python3 -c 'import json, sys; print(json.dumps({"move": "defend", "source": sys.stdin.read()}))' <"$2" |
    { cat; echo '{"move":"end"}'; } | mutant-duel game play "$game"
}
