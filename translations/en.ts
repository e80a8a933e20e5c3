<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>duel</name>
    <message numerus="yes">
        <source>%n mutant(s)</source>
        <translation>
            <numerusform>%n mutant</numerusform>
            <numerusform>%n mutants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n commit(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n commit to %1.</numerusform>
            <numerusform>Wrote %n commits to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds the work of %2 on %n exercise(s). Send it to your teacher.</source>
        <translation>
            <numerusform>%1 holds the work of %2 on %n exercise. Send it to your teacher.</numerusform>
            <numerusform>%1 holds the work of %2 on %n exercises. Send it to your teacher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack is playable: %n exercise(s) checked.</source>
        <translation>
            <numerusform>The pack is playable: %n exercise checked.</numerusform>
            <numerusform>The pack is playable: %n exercises checked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n problem(s).</source>
        <translation>
            <numerusform>The pack has %n problem.</numerusform>
            <numerusform>The pack has %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n file(s).</source>
        <translation>
            <numerusform>It has %n file.</numerusform>
            <numerusform>It has %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of teacher material stayed behind.</source>
        <translation>
            <numerusform>%n file of teacher material stayed behind.</numerusform>
            <numerusform>%n files of teacher material stayed behind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n puzzle(s) as the pack %1 in %2.</source>
        <translation>
            <numerusform>Imported %n puzzle as the pack %1 in %2.</numerusform>
            <numerusform>Imported %n puzzles as the pack %1 in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n file(s).</source>
        <translation>
            <numerusform>Restored %n file.</numerusform>
            <numerusform>Restored %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installed %1, with %n exercise(s).</source>
        <translation>
            <numerusform>Installed %1, with %n exercise.</numerusform>
            <numerusform>Installed %1, with %n exercises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tests of the unchanged project take more than %n second(s). Allow more with --timeout.</source>
        <translation>
            <numerusform>The tests of the unchanged project take more than %n second. Allow more with --timeout.</numerusform>
            <numerusform>The tests of the unchanged project take more than %n seconds. Allow more with --timeout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The compiler did not finish within %n minute(s).</source>
        <translation>
            <numerusform>The compiler did not finish within %n minute.</numerusform>
            <numerusform>The compiler did not finish within %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tests of the unchanged project did not end within %n second(s). If they need longer, say so with --timeout.</source>
        <translation>
            <numerusform>The tests of the unchanged project did not end within %n second. If they need longer, say so with --timeout.</numerusform>
            <numerusform>The tests of the unchanged project did not end within %n seconds. If they need longer, say so with --timeout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The unchanged project fails %n test(s).</source>
        <translation>
            <numerusform>The unchanged project fails %n test.</numerusform>
            <numerusform>The unchanged project fails %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, which the JSON report lists</source>
        <translation>
            <numerusform>%n more, which the JSON report lists</numerusform>
            <numerusform>%n more, which the JSON report lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached by %n test(s)</source>
        <translation>
            <numerusform>Reached by %n test</numerusform>
            <numerusform>Reached by %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game is still running, so this export leaves out %n hidden source(s). Export it again when it is over to get everything.</source>
        <translation>
            <numerusform>The game is still running, so this export leaves out %n hidden source. Export it again when it is over to get everything.</numerusform>
            <numerusform>The game is still running, so this export leaves out %n hidden sources. Export it again when it is over to get everything.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has no mutants of its own, so it is graded on %n generated mutant(s) that a test within its rules can kill.</source>
        <translation>
            <numerusform>It has no mutants of its own, so it is graded on %n generated mutant that a test within its rules can kill.</numerusform>
            <numerusform>It has no mutants of its own, so it is graded on %n generated mutants that a test within its rules can kill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Write tests that kill every mutant: %n live mutant(s) to go.</source>
        <translation>
            <numerusform>Write tests that kill every mutant: %n live mutant to go.</numerusform>
            <numerusform>Write tests that kill every mutant: %n live mutants to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your test kills %n mutant(s), with %1 to go.</source>
        <translation>
            <numerusform>Your test kills %n mutant, with %1 to go.</numerusform>
            <numerusform>Your test kills %n mutants, with %1 to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the server was silent for %n second(s).</source>
        <translation>
            <numerusform>the server was silent for %n second.</numerusform>
            <numerusform>the server was silent for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test has at most %n assertion(s), and this one has %1. Keep the ones that matter, and submit the rest as another test.</source>
        <translation>
            <numerusform>A test has at most %n assertion, and this one has %1. Keep the ones that matter, and submit the rest as another test.</numerusform>
            <numerusform>A test has at most %n assertions, and this one has %1. Keep the ones that matter, and submit the rest as another test.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test makes at most %n call(s) into the class, and this one makes %1. Pick the calls that matter.</source>
        <translation>
            <numerusform>A test makes at most %n call into the class, and this one makes %1. Pick the calls that matter.</numerusform>
            <numerusform>A test makes at most %n calls into the class, and this one makes %1. Pick the calls that matter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mutant(s) alive</source>
        <translation>
            <numerusform>%1 of %n mutant alive</numerusform>
            <numerusform>%1 of %n mutants alive</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached by %n test(s): %1</source>
        <translation>
            <numerusform>Reached by %n test: %1</numerusform>
            <numerusform>Reached by %n tests: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n survivor(s), score %2</source>
        <translation>
            <numerusform>%1, %n survivor, score %2</numerusform>
            <numerusform>%1, %n survivors, score %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remark(s)</source>
        <translation>
            <numerusform>%n remark</numerusform>
            <numerusform>%n remarks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) changed the lines that you edited, and kept the old text: %1</source>
        <translation>
            <numerusform>%n mutant changed the lines that you edited, and kept the old text: %1</numerusform>
            <numerusform>%n mutants changed the lines that you edited, and kept the old text: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) imported. Check tells whether they can be solved.</source>
        <translation>
            <numerusform>%n puzzle imported. Check tells whether it can be solved.</numerusform>
            <numerusform>%n puzzles imported. Check tells whether they can be solved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n file(s), and none of your %1 teacher&apos;s files.</source>
        <translation>
            <numerusform>It holds %n file, and none of your %1 teacher&apos;s files.</numerusform>
            <numerusform>It holds %n files, and none of your %1 teacher&apos;s files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) restored. The pack as it was before is a snapshot too, so you can go back.</source>
        <translation>
            <numerusform>%n file restored. The pack as it was before is a snapshot too, so you can go back.</numerusform>
            <numerusform>%n files restored. The pack as it was before is a snapshot too, so you can go back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) removed.</source>
        <translation>
            <numerusform>%n mutant removed.</numerusform>
            <numerusform>%n mutants removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So went %n solution(s) that killed nothing else.</source>
        <translation>
            <numerusform>So went %n solution that killed nothing else.</numerusform>
            <numerusform>So went %n solutions that killed nothing else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) added to the solutions.</source>
        <translation>
            <numerusform>%n test added to the solutions.</numerusform>
            <numerusform>%n tests added to the solutions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out:</source>
        <translation>
            <numerusform>%n file left out:</numerusform>
            <numerusform>%n files left out:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n mutant(s)</source>
        <translation>
            <numerusform>Add %n mutant</numerusform>
            <numerusform>Add %n mutants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) added. The kill matrix shows which are worth keeping.</source>
        <translation>
            <numerusform>%n mutant added. The kill matrix shows whether it is worth keeping.</numerusform>
            <numerusform>%n mutants added. The kill matrix shows which are worth keeping.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mutant(s) to choose from: tick the ones to keep</source>
        <translation>
            <numerusform>%n mutant to choose from: tick the ones to keep</numerusform>
            <numerusform>%n mutants to choose from: tick the ones to keep</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Claim that no test can tell mutant %1 from the class? If the claim stands, it loses its %n point(s) and you gain 1. If the attacker proves you wrong, the attacker gains 1.</source>
        <translation>
            <numerusform>Claim that no test can tell mutant %1 from the class? If the claim stands, it loses its %n point and you gain 1. If the attacker proves you wrong, the attacker gains 1.</numerusform>
            <numerusform>Claim that no test can tell mutant %1 from the class? If the claim stands, it loses its %n points and you gain 1. If the attacker proves you wrong, the attacker gains 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answer %n open claim(s), then plant a mutant.</source>
        <translation>
            <numerusform>Answer %n open claim, then plant a mutant.</numerusform>
            <numerusform>Answer %n open claims, then plant a mutant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last answer: settle %n open claim(s), and the game ends.</source>
        <translation>
            <numerusform>The last answer: settle %n open claim, and the game ends.</numerusform>
            <numerusform>The last answer: settle %n open claims, and the game ends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Two players**, %n round(s)</source>
        <translation>
            <numerusform>**Two players**, %n round</numerusform>
            <numerusform>**Two players**, %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Against the computer** on %1, %n round(s)</source>
        <translation>
            <numerusform>**Against the computer** on %1, %n round</numerusform>
            <numerusform>**Against the computer** on %1, %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test has at most **%n assertion(s)**</source>
        <translation>
            <numerusform>A test has at most **%n assertion**</numerusform>
            <numerusform>A test has at most **%n assertions**</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source> and **%n call(s)**, and may use %1</source>
        <translation>
            <numerusform> and **%n call**, and may use %1</numerusform>
            <numerusform> and **%n calls**, and may use %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached by test(s) %1</source>
        <translation>
            <numerusform>Reached by test %1</numerusform>
            <numerusform>Reached by tests %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) played.</source>
        <translation>
            <numerusform>%n round played.</numerusform>
            <numerusform>%n rounds played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tests killed %1 of %n mutant(s).</source>
        <translation>
            <numerusform>Tests killed %1 of %n mutant.</numerusform>
            <numerusform>Tests killed %1 of %n mutants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) taken.</source>
        <translation>
            <numerusform>%n hint taken.</numerusform>
            <numerusform>%n hints taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game is in %1: a git repository of %n commit(s), each a Maven project.</source>
        <translation>
            <numerusform>The game is in %1: a git repository of %n commit, which is a Maven project.</numerusform>
            <numerusform>The game is in %1: a git repository of %n commits, each a Maven project.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line(s) %1</source>
        <translation>
            <numerusform>line %1</numerusform>
            <numerusform>lines %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>reaches %n line(s)</source>
        <translation>
            <numerusform>reaches %n line</numerusform>
            <numerusform>reaches %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) graded</source>
        <translation>
            <numerusform>%n student graded</numerusform>
            <numerusform>%n students graded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tests of %n student(s) never ran this code.</source>
        <translation>
            <numerusform>The tests of %n student never ran this code.</numerusform>
            <numerusform>The tests of %n students never ran this code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game has %n round(s).</source>
        <translation>
            <numerusform>The game has %n round.</numerusform>
            <numerusform>The game has %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is installed, with %n exercise(s).</source>
        <translation>
            <numerusform>%1 is installed, with %n exercise.</numerusform>
            <numerusform>%1 is installed, with %n exercises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %1 to your teacher. It holds your work on %n exercise(s).</source>
        <translation>
            <numerusform>Send %1 to your teacher. It holds your work on %n exercise.</numerusform>
            <numerusform>Send %1 to your teacher. It holds your work on %n exercises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n attempt</numerusform>
            <numerusform>%n attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The smallest set with the same kills has %n of the %1 tests: %2.</source>
        <translation>
            <numerusform>The smallest set with the same kills has %n of the %1 tests: %2.</numerusform>
            <numerusform>The smallest set with the same kills has %n of the %1 tests: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A set with the same kills has %n of the %1 tests: %2. There were too many sets to try them all, so a smaller one may exist.</source>
        <translation>
            <numerusform>A set with the same kills has %n of the %1 tests: %2. There were too many sets to try them all, so a smaller one may exist.</numerusform>
            <numerusform>A set with the same kills has %n of the %1 tests: %2. There were too many sets to try them all, so a smaller one may exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run again now, it is killed by test(s) %1.</source>
        <translation>
            <numerusform>Run again now, it is killed by test %1.</numerusform>
            <numerusform>Run again now, it is killed by tests %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jar(s) in %1</source>
        <translation>
            <numerusform>%n jar in %1</numerusform>
            <numerusform>%n jars in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) in %1</source>
        <translation>
            <numerusform>%n exercise in %1</numerusform>
            <numerusform>%n exercises in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) must be mended.</source>
        <translation>
            <numerusform>%n problem must be mended.</numerusform>
            <numerusform>%n problems must be mended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These hints are not shown: the original has %n hint(s), and this has %1.</source>
        <translation>
            <numerusform>These hints are not shown: the original has %n hint, and this has %1.</numerusform>
            <numerusform>These hints are not shown: the original has %n hints, and this has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) begun</source>
        <translation>
            <numerusform>%n exercise begun</numerusform>
            <numerusform>%n exercises begun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more overload(s)</source>
        <translation>
            <numerusform>and %n more overload</numerusform>
            <numerusform>and %n more overloads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assertion(s) too many</source>
        <translation>
            <numerusform>%n assertion too many</numerusform>
            <numerusform>%n assertions too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assertion(s) left</source>
        <translation>
            <numerusform>%n assertion left</numerusform>
            <numerusform>%n assertions left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) too many</source>
        <translation>
            <numerusform>%n call too many</numerusform>
            <numerusform>%n calls too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) left</source>
        <translation>
            <numerusform>%n call left</numerusform>
            <numerusform>%n calls left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) of %1 would make all the kills.</source>
        <translation>
            <numerusform>%n test of %1 would make all the kills.</numerusform>
            <numerusform>%n tests of %1 would make all the kills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) finished</source>
        <translation>
            <numerusform>%n game finished</numerusform>
            <numerusform>%n games finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The score may be below %1, since the run of %n mutant(s) failed.</source>
        <translation>
            <numerusform>The score may be below %1, since the run of %n mutant failed.</numerusform>
            <numerusform>The score may be below %1, since the run of %n mutants failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more killed</source>
        <translation>
            <numerusform>%n more killed</numerusform>
            <numerusform>%n more killed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new survivor(s)</source>
        <translation>
            <numerusform>%n new survivor</numerusform>
            <numerusform>%n new survivors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The attacker disproved %n claim(s).</source>
        <translation>
            <numerusform>The attacker disproved %n claim.</numerusform>
            <numerusform>The attacker disproved %n claims.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach&apos;s tests killed %n mutant(s).</source>
        <translation>
            <numerusform>The coach&apos;s tests killed %n mutant.</numerusform>
            <numerusform>The coach&apos;s tests killed %n mutants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mutant %1 earned %n point(s).</source>
        <translation>
            <numerusform>Mutant %1 earned %n point.</numerusform>
            <numerusform>Mutant %1 earned %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Test %1 earned %n point(s).</source>
        <translation>
            <numerusform>Test %1 earned %n point.</numerusform>
            <numerusform>Test %1 earned %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You submitted test %1, which killed mutant(s) %2.</source>
        <translation>
            <numerusform>You submitted test %1, which killed mutant %2.</numerusform>
            <numerusform>You submitted test %1, which killed mutants %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%3 submitted test %1, which killed mutant(s) %2.</source>
        <translation>
            <numerusform>%3 submitted test %1, which killed mutant %2.</numerusform>
            <numerusform>%3 submitted test %1, which killed mutants %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test that kills the mutant earns you 1, and the mutant keeps its %n point(s). You may try again if it does not kill.</source>
        <translation>
            <numerusform>A test that kills the mutant earns you 1, and the mutant keeps its %n point. You may try again if it does not kill.</numerusform>
            <numerusform>A test that kills the mutant earns you 1, and the mutant keeps its %n points. You may try again if it does not kill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then no test could tell it from the class. If you accept, it loses its %n point(s) and the defender gains 1.</source>
        <translation>
            <numerusform>Then no test could tell it from the class. If you accept, it loses its %n point and the defender gains 1.</numerusform>
            <numerusform>Then no test could tell it from the class. If you accept, it loses its %n points and the defender gains 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise on %n missed mutant(s)</source>
        <translation>
            <numerusform>Practise on %n missed mutant</numerusform>
            <numerusform>Practise on %n missed mutants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Defend %1 against %2, in %n round(s) without hints.</source>
        <translation>
            <numerusform>Defend %1 against %2, in %n round without hints.</numerusform>
            <numerusform>Defend %1 against %2, in %n rounds without hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack %1 against %2, in %n round(s) without hints.</source>
        <translation>
            <numerusform>Attack %1 against %2, in %n round without hints.</numerusform>
            <numerusform>Attack %1 against %2, in %n rounds without hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A draw at the top, with %n point(s).</source>
        <translation>
            <numerusform>A draw at the top, with %n point.</numerusform>
            <numerusform>A draw at the top, with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won, with %n point(s).</source>
        <translation>
            <numerusform>%1 won, with %n point.</numerusform>
            <numerusform>%1 won, with %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n live mutant(s), which is the most that this game allows. Plant the next when one is killed or settled.</source>
        <translation>
            <numerusform>You have %n live mutant, which is the most that this game allows. Plant the next when one is killed or settled.</numerusform>
            <numerusform>You have %n live mutants, which is the most that this game allows. Plant the next when one is killed or settled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>refused %n time(s) in a row</source>
        <translation>
            <numerusform>refused %n time in a row</numerusform>
            <numerusform>refused %n times in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>idle for %n minute(s)</source>
        <translation>
            <numerusform>idle for %n minute</numerusform>
            <numerusform>idle for %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A melee of %n player(s)</source>
        <translation>
            <numerusform>A melee of %n player</numerusform>
            <numerusform>A melee of %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 killed your mutant(s) %2.</source>
        <translation>
            <numerusform>%1 killed your mutant %2.</numerusform>
            <numerusform>%1 killed your mutants %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host is busy: %n request(s) wait, and yours is in turn.</source>
        <translation>
            <numerusform>The host is busy: %n request waits, and yours is in turn.</numerusform>
            <numerusform>The host is busy: %n requests wait, and yours is in turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) in the room</source>
        <translation>
            <numerusform>%n player in the room</numerusform>
            <numerusform>%n players in the room</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s) can read their feedback in a browser, at the room&apos;s link, while the room is open.</source>
        <translation>
            <numerusform>%n student can read their feedback in a browser, at the room&apos;s link, while the room is open.</numerusform>
            <numerusform>%n students can read their feedback in a browser, at the room&apos;s link, while the room is open.</numerusform>
        </translation>
    </message>
</context>
</TS>
