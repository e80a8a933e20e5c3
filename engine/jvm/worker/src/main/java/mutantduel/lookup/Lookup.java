package mutantduel.lookup;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ErroneousTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import mutantduel.compiler.GameCompiler;

/** The job `lookup`: answers an editor's questions about a name in a text that need not compile. It runs nothing. */
public final class Lookup {
    enum Question { NAMES, OVERLOADS, DECLARATION, CONTENTS }

    /** The name at `offset` of the first source is asked about; for `CONTENTS`, the package or type `home`. */
    public record Input(Question question, List<String> sources, boolean test, int level, int offset, String home) {}

    record Place(int source, long start, long end) {}

    public record Output(List<Members.Name> names, Place declaration) {}

    private static final Output NOTHING = new Output(List.of(), null);

    private final JavacTask task;
    private final Trees trees;
    private final List<CompilationUnitTree> units = new ArrayList<>();

    private Lookup(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    public static Output answer(Input input, GameCompiler javac) throws IOException {
        try {
            return new Lookup(javac.reading(input.sources(), input.test(), input.level())).answer(input);
        } catch (RuntimeException | AssertionError | VirtualMachineError e) {
            // javac fails on some half-typed texts. An error reply would end the warm JVM.
            return NOTHING;
        }
    }

    private Output answer(Input input) throws IOException {
        task.parse().forEach(units::add);
        if (input.question() == Question.CONTENTS) {
            return new Output(new Members(task).offeredBy(input.home()), null);
        }
        TreePath path = nameAt(input.offset());
        if (path == null) {
            return NOTHING;
        }
        // The first call enters all sources. The second attributes the class around the name, and no other.
        task.getElements().getModuleElement("");
        trees.getElement(path);
        if (input.question() == Question.DECLARATION) {
            return declarationOf(path);
        }
        Visible visible = new Visible(task, path, units);
        return new Output(input.question() == Question.NAMES ? visible.names() : visible.overloads(), null);
    }

    /** The innermost name that has the offset. */
    private TreePath nameAt(int offset) {
        CompilationUnitTree unit = units.get(0);
        SourcePositions positions = trees.getSourcePositions();
        TreePath[] found = {null};
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                boolean names = tree instanceof IdentifierTree || tree instanceof MemberSelectTree ||
                                tree instanceof MemberReferenceTree;
                if (names && positions.getStartPosition(unit, tree) <= offset &&
                    offset < positions.getEndPosition(unit, tree)) {
                    found[0] = new TreePath(getCurrentPath(), tree);
                }
                return super.scan(tree, unused);
            }

            @Override
            public Void visitErroneous(ErroneousTree tree, Void unused) {
                return scan(tree.getErrorTrees(), unused);
            }
        }.scan(new TreePath(unit), null);
        return found[0];
    }

    /** For the type after `new` it is the constructor's, if the source has one. */
    private Output declarationOf(TreePath name) {
        TreePath type = name.getParentPath().getLeaf() instanceof ParameterizedTypeTree ? name.getParentPath() : name;
        TreePath above = type.getParentPath();
        boolean constructs = above.getLeaf() instanceof NewClassTree made && made.getIdentifier() == type.getLeaf();
        for (TreePath use : constructs ? List.of(above, name) : List.of(name)) {
            Element element = trees.getElement(use);
            TreePath declaration = element == null ? null : trees.getPath(element);
            if (declaration == null) {
                continue;
            }
            CompilationUnitTree unit = declaration.getCompilationUnit();
            long start = trees.getSourcePositions().getStartPosition(unit, declaration.getLeaf());
            long end = trees.getSourcePositions().getEndPosition(unit, declaration.getLeaf());
            if (end > start) {
                return new Output(List.of(), new Place(units.indexOf(unit), start, end));
            }
        }
        return NOTHING;
    }
}
