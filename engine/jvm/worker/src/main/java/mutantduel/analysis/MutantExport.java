package mutantduel.analysis;

import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.POP;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes a mutant as class folders that need nothing of the worker, so that any JVM can run it. */
final class MutantExport {
    private record Switch(MethodNode method, AbstractInsnNode call) {}

    /** For each switch, the folder and the top-level class that hold it. */
    private final Map<Integer, Path> owners = new HashMap<>();

    /** Copies the folders that the mutant changes to `input.target`. Returns the options that give `java` its paths. */
    List<String> write(SuiteRunner.Input input) throws IOException {
        Map<String, String> copies = new HashMap<>();
        for (Map.Entry<String, byte[]> changed : classesOf(input).entrySet()) {
            String outer = topLevelOf(changed.getKey()) + ".class";
            String folder = input.classPath()
                                .entries()
                                .stream()
                                .filter(each -> Files.exists(Path.of(each, outer)))
                                .findFirst()
                                .orElse(input.classPath().plain().get(0));
            if (!copies.containsKey(folder)) {
                copies.put(folder, copy(Path.of(folder), Path.of(input.target(), String.valueOf(copies.size()))));
            }
            Path file = Path.of(copies.get(folder), changed.getKey());
            Files.createDirectories(file.getParent());
            Files.write(file, changed.getValue());
        }
        ClassPath path = input.classPath().withFolders(folder -> copies.getOrDefault(folder, folder));
        return path.javaModule().isEmpty() ? List.of("-cp", ModulePath.joined(path.entries()))
                                           : new ModulePath(path).options();
    }

    /** The class files that differ from the plain ones, by their paths in a folder. */
    private Map<String, byte[]> classesOf(SuiteRunner.Input input) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        if (input.mutant() >= 0 && owners.isEmpty()) {
            findSwitches(input.classes());
        }
        for (String folder : input.classes()) {
            for (String file : ClassFiles.in(folder)) {
                if (input.temporary()) {
                    classes.put(file, Files.readAllBytes(Path.of(folder, file)));
                } else if (Path.of(folder, topLevelOf(file)).equals(owners.get(input.mutant()))) {
                    classes.put(file, withFixedSwitches(Files.readAllBytes(Path.of(folder, file)), input.mutant()));
                }
            }
        }
        return classes;
    }

    /** A class and its nested classes are replaced together, since a switch may renumber the anonymous ones. */
    private static String topLevelOf(String file) {
        return file.replaceFirst("(?<=[^/])(\\$[^/]*)?\\.class$", "");
    }

    private void findSwitches(List<String> folders) throws IOException {
        for (String folder : folders) {
            for (String file : ClassFiles.in(folder)) {
                forEachSwitch(ClassFiles.read(Files.readAllBytes(Path.of(folder, file))),
                              (each, number) -> owners.put(number, Path.of(folder, topLevelOf(file))));
            }
        }
    }

    private static byte[] withFixedSwitches(byte[] switched, int on) {
        return ClassFiles.edited(switched, type -> forEachSwitch(type, (each, number) -> {
                                     each.method().instructions.insertBefore(each.call(), new InsnNode(POP));
                                     each.method().instructions.set(each.call(),
                                                                    new InsnNode(number == on ? ICONST_1 : ICONST_0));
                                 }));
    }

    private static void forEachSwitch(ClassNode type, ObjIntConsumer<Switch> action) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call &&
                    call.owner.equals(Type.getInternalName(ProjectProbes.class))) {
                    action.accept(new Switch(method, call), constantBefore(call));
                }
            }
        }
    }

    private static int constantBefore(AbstractInsnNode call) {
        AbstractInsnNode push = call.getPrevious();
        while (push.getOpcode() < 0) {
            push = push.getPrevious();
        }
        if (push instanceof LdcInsnNode large) {
            return (Integer)large.cst;
        }
        return push instanceof IntInsnNode small ? small.operand : push.getOpcode() - ICONST_0;
    }

    private static String copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to.toString();
    }
}
