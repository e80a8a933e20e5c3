java_project path/to/project
java_project .
git init -q && git add src && git commit -qm First && git update-ref refs/remotes/origin/main HEAD
sed -i 's/400/450/' src/main/java/Lift.java
