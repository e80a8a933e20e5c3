package mutantduel.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Puts a finding into plain data. See plan.h, which reads it. */
final class PlanWriter {
    private PlanWriter() {}

    static Map<String, Object> write(Finding finding) {
        List<Object> steps = new ArrayList<>();
        for (int i = 0; i < finding.plan().length(); i++) {
            Plan.Step step = finding.plan().steps().get(i);
            if (i > finding.index() && !finding.atEnd() && i != finding.plan().input()) {
                continue;
            }
            steps.add(
                Map.of("id", step.id(), "value", write(step.value()), "result", write(finding.onClass().results[i])));
        }
        Map<String, Object> data = new HashMap<>(Map.of("steps", steps, "index", finding.index(), "look",
                                                        finding.atEnd(), "expected", write(finding.expected())));
        data.put("actual", finding.actual() == null ? null : write(finding.actual()));
        return data;
    }

    private static Map<String, Object> write(Value value) {
        if (value.kind() == Value.Kind.INPUT && value.data() == null) {
            return write(Value.leaf(value.kind(), value.type(), value.lines()));
        }
        Map<String, Object> data = new HashMap<>();
        data.put("kind", value.kind().name().toLowerCase(Locale.ROOT));
        data.put("type", value.type() == null ? null : value.type().toString());
        data.put("parts", value.parts().stream().map(PlanWriter::write).toList());
        if (value.data() instanceof Member) {
            Member member = value.member();
            data.put("member",
                     Map.of("kind", member.kind.name().toLowerCase(Locale.ROOT), "name", member.name(), "owner",
                            member.owner.toString(), "static", member.isStatic, "overloaded", member.overloaded,
                            "inputs", member.inputs.stream().map(JavaType::toString).toList()));
        } else if (value.data() != null) {
            // As numbers, because a lone surrogate would not survive UTF-8.
            data.put("text", value.data().toString().chars().toArray());
            data.put("class", value.data().getClass().getName());
        }
        return data;
    }
}
