package mutantduel.analysis;

import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mutantduel.runtime.Bytecode;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Digests of a project's classes, by which a later analysis tells what has changed. Line numbers do not count. */
final class CodeDigests {
    /** See `MethodDigest` in project_messages.h. */
    record Digest(int method, String digest) {}

    /** The id for all that is not in a method's code, which any run may depend on. */
    private static final int STRUCTURE = 0;
    private static final Pattern NUMBERED = Pattern.compile("\\$\\d");
    private static final Pattern ANONYMOUS = Pattern.compile("\\$\\d+(\\$|$)");

    private final Map<Integer, MessageDigest> digests = new TreeMap<>();

    private CodeDigests() {}

    /**
     * A method's id, which is the same in the plain and the switched classes. Overloads share one. So does all that
     * javac numbers within a class, except for lambdas, since switches shift the numbers.
     */
    static int idOf(String type, String method) {
        String named = NUMBERED.split(type, 2)[0];
        if (!named.equals(type) || method.startsWith("access$")) {
            return named.hashCode();
        }
        return (type + ' ' + (method.startsWith("lambda$") ? "lambda " + method.split("\\$")[1] : method)).hashCode();
    }

    static List<Digest> of(ClassPath path) throws IOException, NoSuchAlgorithmException {
        CodeDigests all = new CodeDigests();
        for (String folder :
             Stream.of(path.testFolders(), path.plain(), path.resources()).flatMap(List::stream).toList()) {
            for (String file : ClassFiles.in(folder).stream().sorted().toList()) {
                all.add(ClassFiles.read(Files.readAllBytes(Path.of(folder, file))),
                        path.testFolders().contains(folder));
            }
        }
        List<Digest> found = new ArrayList<>();
        all.digests.forEach(
            (id, digest) -> found.add(new Digest(id, Base64.getEncoder().encodeToString(digest.digest()))));
        return found;
    }

    private void add(ClassNode type, boolean isTest) throws NoSuchAlgorithmException {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode) {
                    method.instructions.remove(instruction);
                }
            }
            ClassWriter alone = new ClassWriter(0);
            alone.visit(type.version, 0, type.name, null, null, null);
            method.accept(alone);
            update(idOf(type.name, method.name), alone.toByteArray());
        }
        // A new test changes no other test. Nor can any code name a lambda or an anonymous class.
        type.methods.removeIf(method
                              -> ((method.access & ACC_SYNTHETIC) != 0 && method.name.contains("$")) ||
                                     (isTest && isTest(method)));
        for (MethodNode method : type.methods) {
            method.instructions.clear();
        }
        type.innerClasses.removeIf(inner -> inner.innerName == null || !inner.name.startsWith(type.name));
        type.nestMembers = null;
        update(ANONYMOUS.matcher(type.name).find() ? idOf(type.name, "") : STRUCTURE, Bytecode.write(type, 0));
    }

    private static boolean isTest(MethodNode method) {
        return method.visibleAnnotations != null &&
            method.visibleAnnotations.stream().anyMatch(annotation -> annotation.desc.endsWith("Test;"));
    }

    private void update(int id, byte[] bytes) throws NoSuchAlgorithmException {
        if (!digests.containsKey(id)) {
            digests.put(id, MessageDigest.getInstance("SHA-256"));
        }
        digests.get(id).update(bytes);
    }
}
