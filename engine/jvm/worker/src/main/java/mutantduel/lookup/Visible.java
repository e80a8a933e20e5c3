package mutantduel.lookup;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Scope;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Finds the variables, methods and types that may stand in the place of one name of an attributed tree. */
final class Visible {
    private record Found(Element element, DeclaredType site) {}

    private final Trees trees;
    private final Elements elements;
    private final Types types;
    private final Members members;
    private final TreePath path;
    private final List<CompilationUnitTree> units;
    private final Scope scope;
    private final List<Found> found = new ArrayList<>();
    private boolean isArray;

    Visible(JavacTask task, TreePath path, List<CompilationUnitTree> units) {
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();
        members = new Members(task);
        this.path = path;
        this.units = units;
        scope = trees.getScope(path);
    }

    List<Members.Name> names() {
        ExpressionTree selector = selectorOf(path);
        if (selector != null && typeOf(selector) instanceof DeclaredType type &&
            type.asElement().getKind() == ElementKind.ENUM) {
            addMembers(type, each -> each.getKind() == ElementKind.ENUM_CONSTANT);
        } else {
            addCandidates(path.getLeaf());
        }
        List<Members.Name> names = new ArrayList<>();
        found.forEach(each -> names.add(members.describe(each.element(), each.site(), 0)));
        if (isArray) {
            names.add(Members.ARRAY_LENGTH);
        }
        return names;
    }

    /** The overloads of the call whose last argument is the name. */
    List<Members.Name> overloads() {
        Tree call = path.getParentPath().getLeaf();
        List<? extends ExpressionTree> arguments = List.of();
        if (call instanceof NewClassTree made) {
            arguments = made.getArguments();
            Tree name = made.getIdentifier() instanceof ParameterizedTypeTree generic ? generic.getType()
                                                                                      : made.getIdentifier();
            if (elementOf(name) instanceof TypeElement type) {
                for (Element each : type.getEnclosedElements()) {
                    if (each.getKind() == ElementKind.CONSTRUCTOR &&
                        trees.isAccessible(scope, each, (DeclaredType)type.asType())) {
                        found.add(new Found(each, null));
                    }
                }
            }
        } else if (call instanceof MethodInvocationTree invocation) {
            arguments = invocation.getArguments();
            Tree callee = invocation.getMethodSelect();
            var name =
                callee instanceof MemberSelectTree select ? select.getIdentifier() : ((IdentifierTree)callee).getName();
            addCandidates(callee);
            found.removeIf(
                each -> each.element().getKind() != ElementKind.METHOD || !each.element().getSimpleName().equals(name));
        }
        List<Members.Name> overloads = new ArrayList<>();
        for (Found each : found) {
            overloads.add(
                members.describe(each.element(), each.site(), fitOf(each, arguments.subList(0, arguments.size() - 1))));
        }
        return overloads;
    }

    /** How many arguments have just their parameter's type, or -1 if one cannot be passed. */
    private int fitOf(Found method, List<? extends ExpressionTree> arguments) {
        var parameters = ((ExecutableType)members.typeOf(method.element(), method.site())).getParameterTypes();
        int fixed = parameters.size() - (((ExecutableElement)method.element()).isVarArgs() ? 1 : 0);
        int same = 0;
        for (int index = 0; index < Math.min(fixed, arguments.size()); index++) {
            TypeMirror given = typeOf(arguments.get(index));
            if (given == null || !(given.getKind().isPrimitive() || given.getKind() == TypeKind.DECLARED ||
                                   given.getKind() == TypeKind.ARRAY)) {
                continue;
            }
            TypeMirror wanted = types.erasure(parameters.get(index));
            // As a constant, 5 could be assigned to a byte; as an argument it cannot.
            TypeMirror plain = given.getKind().isPrimitive() ? types.getPrimitiveType(given.getKind()) : given;
            if (!types.isAssignable(plain, wanted)) {
                return -1;
            }
            same += types.isSameType(types.erasure(plain), wanted) ? 1 : 0;
        }
        return same;
    }

    private void addCandidates(Tree name) {
        if (name instanceof MemberSelectTree select) {
            addBehind(select.getExpression(), false);
        } else if (name instanceof MemberReferenceTree reference) {
            addBehind(reference.getQualifierExpression(), true);
        } else {
            addInScope();
        }
    }

    private void addBehind(ExpressionTree qualifier, boolean isReference) {
        Element named = elementOf(qualifier);
        TypeMirror type = typeOf(qualifier);
        if (named instanceof PackageElement || type == null || type.getKind() == TypeKind.ERROR) {
            // Before a call, javac takes a package for a type that it cannot find.
            Element home = elements.getPackageElement(elements.getModuleElement(""), qualifier.toString());
            for (Element each : home == null ? List.<Element>of() : home.getEnclosedElements()) {
                if (trees.isAccessible(scope, (TypeElement)each)) {
                    found.add(new Found(each, null));
                }
            }
        } else if (isReference) {
            addMembers(type, each -> each.getKind() == ElementKind.METHOD);
        } else if (named instanceof TypeElement) {
            addMembers(named.asType(), each -> isStatic(each) || each instanceof TypeElement);
        } else {
            addMembers(type, each -> !(each instanceof TypeElement) && !isStaticOfInterface(each));
        }
    }

    private void addInScope() {
        boolean hasThis = true;
        TypeElement listed = null;
        // The scopes beyond the classes hold the imports, and to read them would load every class of java.lang.
        for (Scope each = scope; each != null && each.getEnclosingClass() != null; each = each.getEnclosingScope()) {
            for (Element local : each.getLocalElements()) {
                if (local.getKind() != ElementKind.FIELD &&
                    (local instanceof VariableElement || local instanceof TypeElement)) {
                    found.add(new Found(local, null));
                }
            }
            hasThis &= each.getEnclosingMethod() == null || !isStatic(each.getEnclosingMethod());
            if (!each.getEnclosingClass().equals(listed)) {
                listed = each.getEnclosingClass();
                boolean all = hasThis;
                addMembers(listed.asType(), member -> all || isStatic(member) || member instanceof TypeElement);
                hasThis &= !isStatic(listed);
            }
        }
        for (ImportTree line : units.get(0).getImports()) {
            if (line.isStatic() && line.getQualifiedIdentifier() instanceof MemberSelectTree select) {
                boolean all = select.getIdentifier().contentEquals("*");
                addMembers(typeOf(select.getExpression()),
                           each -> isStatic(each) && (all || each.getSimpleName().equals(select.getIdentifier())));
            }
        }
        for (CompilationUnitTree unit : units) {
            for (Tree declaration : unit.getTypeDecls()) {
                if (trees.getElement(new TreePath(new TreePath(unit), declaration)) instanceof TypeElement type &&
                    trees.isAccessible(scope, type)) {
                    found.add(new Found(type, null));
                }
            }
        }
    }

    private void addMembers(TypeMirror type, Predicate<Element> wanted) {
        if (type instanceof TypeVariable variable) {
            addMembers(variable.getUpperBound(), wanted);
        } else if (type instanceof IntersectionType intersection) {
            intersection.getBounds().forEach(bound -> addMembers(bound, wanted));
        } else if (type instanceof ArrayType) {
            isArray = true;
            Element object = elements.getTypeElement(elements.getModuleElement(""), "java.lang.Object");
            addMembers(object.asType(), wanted);
        } else if (type instanceof DeclaredType site && type.getKind() == TypeKind.DECLARED) {
            for (Element each : elements.getAllMembers((TypeElement)site.asElement())) {
                boolean inherited = !each.getEnclosingElement().equals(site.asElement());
                if (!each.getSimpleName().toString().startsWith("<") && wanted.test(each) &&
                    !(inherited && isStaticOfInterface(each)) && trees.isAccessible(scope, each, site)) {
                    found.add(new Found(each, isStatic(each) ? null : site));
                }
            }
        }
    }

    /** The expression of the `switch`, if the name is the label of a case. */
    private static ExpressionTree selectorOf(TreePath name) {
        TreePath above = name.getParentPath();
        // Later JDKs wrap a label in a node of its own.
        if (above.getLeaf().getKind().name().endsWith("CASE_LABEL")) {
            above = above.getParentPath();
        }
        if (!(above.getLeaf() instanceof CaseTree branch) || !branch.getExpressions().contains(name.getLeaf())) {
            return null;
        }
        Tree choice = above.getParentPath().getLeaf();
        return choice instanceof SwitchTree statement ? statement.getExpression()
                                                      : ((SwitchExpressionTree)choice).getExpression();
    }

    private TypeMirror typeOf(Tree tree) {
        return trees.getTypeMirror(new TreePath(path, tree));
    }

    private Element elementOf(Tree tree) {
        return trees.getElement(new TreePath(path, tree));
    }

    private static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    private static boolean isStaticOfInterface(Element element) {
        return element.getKind() == ElementKind.METHOD && isStatic(element) &&
            element.getEnclosingElement().getKind().isInterface();
    }
}
