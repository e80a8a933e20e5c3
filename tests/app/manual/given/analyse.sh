java_project path/to/project
(
  cd path/to/project
  git init -q && git add src && git commit -qm First && git update-ref refs/remotes/origin/main HEAD
  sed -i 's/400/450/' src/main/java/Lift.java
)

echo 'public class Gate { static boolean isOpen() { return true; } }' | put ant-project/src/Gate.java
echo 'public class Check { public static void main(String[] a) { System.exit(Gate.isOpen() ? 0 : 1); } }' |
  put ant-project/check/Check.java
put ant-project/build.xml <<'XML'
<project>
  <target name="compile"><javac srcdir="src:check" destdir="." includeantruntime="no"/></target>
  <target name="test"><java classname="Check" classpath="." fork="yes" failonerror="yes"/></target>
</project>
XML

echo 'def is_full(load): return load == 4' | put python-project/lift.py
put python-project/test_lift.py <<'PYTHON'
import unittest, lift
class LiftTest(unittest.TestCase):
    def test_full(self): self.assertTrue(lift.is_full(4))
PYTHON

put lib/Lift.pm <<'PERL'
package Lift;
sub room { 400 - $_[0] }
sub is_full { $_[0] >= 400 }
1;
PERL
echo 'use Test::More tests => 1; use Lift; is Lift::room(80), 320;' | put t/lift.t
