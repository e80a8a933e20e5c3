package mutantduel.tree;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;

/**
 * Flattens a syntax tree. Its shape is taken straight after parsing, before javac adds what the source does not say,
 * such as default constructors; types and symbols are filled in after analysis.
 */
public final class TreeWriter extends TreeScanner<Void, Void> {
    /**
     * `nodes` has ten numbers a node, parents first: kind, role, label, modifiers, type and erasure as indices of
     * `texts`, then start, end, the parent's index and the symbol's index, or -1.
     */
    public record Output(int[] nodes, List<String> texts, List<Symbols.Symbol> symbols) {}

    public static final class TooDeep extends RuntimeException { private static final long serialVersionUID = 1; }

    private record Node(TreePath path, int index, int parent, int depth, String role, String label, String modifiers,
                        int start, int end) {}

    private static final Map<Tree.Kind, String> KINDS = new EnumMap<>(Tree.Kind.class);

    private final JavacTask task;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final int maxDepth;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Integer> texts = new LinkedHashMap<>();
    private Node current;

    public TreeWriter(JavacTask task, CompilationUnitTree unit, int maxDepth) {
        this.task = task;
        this.unit = unit;
        this.maxDepth = maxDepth;
        positions = Trees.instance(task).getSourcePositions();
        current =
            new Node(new TreePath(unit), 0, -1, 0, Roles.OPERAND, "", "", 0, (int)positions.getEndPosition(unit, unit));
        nodes.add(current);
        unit.accept(this, null);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null) {
            return null;
        }
        int start = (int)positions.getStartPosition(unit, tree);
        int end = (int)positions.getEndPosition(unit, tree);
        // Modifiers are an attribute of their declaration. Nodes that the parser makes up have no end. Later JDKs wrap
        // what follows `case` in nodes of their own, but the tree must be the same on all.
        if (tree instanceof ModifiersTree || tree.getKind().name().endsWith("_CASE_LABEL") ||
            (end <= start && !(tree instanceof NewClassTree))) {
            return tree.accept(this, null);
        }
        Node parent = current;
        if (parent.depth() >= maxDepth) {
            throw new TooDeep();
        }
        current = new Node(new TreePath(parent.path(), tree), nodes.size(), parent.index(), parent.depth() + 1,
                           Roles.of(tree, parent.path().getLeaf()), Objects.toString(Labels.of(tree), ""),
                           modifiersOf(tree), start, Math.max(start, end));
        nodes.add(current);
        tree.accept(this, null);
        current = parent;
        return null;
    }

    /** To be called after analysis. */
    public Output typed() {
        Trees trees = Trees.instance(task);
        Symbols symbols = new Symbols(task);
        int[] flat = new int[nodes.size() * 10];
        int at = 0;
        for (Node node : nodes) {
            Tree tree = node.path().getLeaf();
            flat[at++] = text(KINDS.computeIfAbsent(tree.getKind(), TreeWriter::nameOf));
            flat[at++] = text(node.role());
            flat[at++] = text(node.label());
            flat[at++] = text(node.modifiers());
            TypeMirror type = trees.getTypeMirror(node.path());
            flat[at++] = text(Symbols.spell(type));
            flat[at++] = text(symbols.erasureOf(type));
            flat[at++] = node.start();
            flat[at++] = node.end();
            flat[at++] = node.parent();
            flat[at++] = symbols.numberOf(trees.getElement(node.path()), tree instanceof MethodTree);
        }
        return new Output(flat, List.copyOf(texts.keySet()), symbols.all);
    }

    private int text(String text) {
        return texts.computeIfAbsent(text, key -> texts.size());
    }

    /** `IfTree` is "if", and `ForLoopTree` is "for-loop". */
    private static String nameOf(Tree.Kind kind) {
        String name = kind.asInterface().getSimpleName().replaceFirst("Tree$", "");
        return name.replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    private static String modifiersOf(Tree tree) {
        ModifiersTree modifiers = tree instanceof ClassTree type          ? type.getModifiers()
                                  : tree instanceof MethodTree method     ? method.getModifiers()
                                  : tree instanceof VariableTree variable ? variable.getModifiers()
                                                                          : null;
        return modifiers == null ? "" : Symbols.spell(modifiers.getFlags());
    }
}
