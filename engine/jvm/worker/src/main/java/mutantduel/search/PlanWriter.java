package mutantduel.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Puts a finding into the form of the protocol. plan.h explains the messages. */
final class PlanWriter {
    record Output(List<StepOutput> steps, int index, boolean atEnd, ValueOutput expected, ValueOutput actual,
                  Rationale rationale) {}

    record StepOutput(String id, ValueOutput value, ValueOutput result) {}

    record ValueOutput(Value.Kind kind, String type, String text, String textClass, MemberOutput member,
                       List<ValueOutput> parts) {}

    record MemberOutput(Member.Kind kind, String name, String owner, boolean isStatic, boolean overloaded,
                        List<String> inputs, String thrown) {}

    private PlanWriter() {}

    static Output write(Finding finding, Rationale rationale) {
        List<StepOutput> steps = new ArrayList<>();
        for (int i = 0; i < finding.plan().length(); i++) {
            Plan.Step step = finding.plan().steps().get(i);
            if (i <= finding.index() || finding.atEnd() || i == finding.plan().input()) {
                steps.add(new StepOutput("" + step.id(), write(step.value()), write(finding.onClass().results[i])));
            }
        }
        return new Output(steps, finding.index(), finding.atEnd(), write(finding.expected()),
                          finding.actual() == null ? null : write(finding.actual()), rationale);
    }

    private static ValueOutput write(Value value) {
        if (value.kind() == Value.Kind.INPUT && value.data() == null) {
            return write(Value.leaf(value.kind(), value.type(), value.lines()));
        }
        Object text = value.data() instanceof Member ? null : value.data();
        return new ValueOutput(value.kind(), Objects.toString(value.type(), ""), Objects.toString(text, ""),
                               text == null ? "" : text.getClass().getName(),
                               value.data() instanceof Member member ? write(member) : null,
                               value.parts().stream().map(PlanWriter::write).toList());
    }

    private static MemberOutput write(Member member) {
        return new MemberOutput(member.kind, member.name(), member.owner.toString(), member.isStatic, member.overloaded,
                                member.inputs.stream().map(JavaType::toString).toList(), member.checkedException());
    }
}
