defend course/campfire "$course/exercises/campfire/teacher/solutions/test-1.java"
mkdir hand-ins
mutant-duel hand-in course hand-ins/bo.zip --name Bo
mutant-duel pack new lessons
