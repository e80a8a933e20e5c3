mutant-duel pack new testing-101
mutant-duel pack install testing-101
defend testing-101/full-lift testing-101/exercises/full-lift/teacher/solutions/full-load.java
mutant-duel hand-in testing-101 bo.zip --name Bo
zip -q submissions.zip bo.zip
