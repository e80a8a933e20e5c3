#include "engine/base/tr.h"
#include "engine/mutation/edits.h"
#include "engine/mutation/mutation.h"

namespace duel {
namespace {

/// Where two operators make the same mutant of a node, it belongs to the earlier one.
constexpr Operator operatorTable[]{
    {"conditional-boundary", Family::Boundary, edits::conditionalBoundary,
     QT_TRANSLATE_NOOP("duel", "Conditional boundary"),
     QT_TRANSLATE_NOOP("duel", "A comparison now includes its limit where it left it out, or the other way round.")},
    {"moved-limit", Family::Boundary, edits::movedLimit, QT_TRANSLATE_NOOP("duel", "Moved limit"),
     QT_TRANSLATE_NOOP("duel", "A value is compared with a number that is a little too high or too low.")},
    {"off-by-one", Family::Boundary, edits::offByOne, QT_TRANSLATE_NOOP("duel", "Off by one"),
     QT_TRANSLATE_NOOP("duel", "An index, a length or a count is one too many or one too few.")},
    {"negated-condition", Family::Plain, edits::negatedCondition, QT_TRANSLATE_NOOP("duel", "Negated condition"),
     QT_TRANSLATE_NOOP("duel", "A condition says the opposite of what it should.")},
    {"always-true", Family::Plain, edits::alwaysTrue, QT_TRANSLATE_NOOP("duel", "Condition always true"),
     QT_TRANSLATE_NOOP("duel", "A condition always holds, so one branch is taken whatever the input.")},
    {"always-false", Family::Plain, edits::alwaysFalse, QT_TRANSLATE_NOOP("duel", "Condition always false"),
     QT_TRANSLATE_NOOP("duel", "A condition never holds, so one branch is never taken.")},
    {"logical", Family::Plain, edits::logical, QT_TRANSLATE_NOOP("duel", "Logical operator"),
     QT_TRANSLATE_NOOP("duel", "A condition asks for both of its parts where one is enough, or the other way round.")},
    {"arithmetic", Family::Plain, edits::arithmetic, QT_TRANSLATE_NOOP("duel", "Arithmetic operator"),
     QT_TRANSLATE_NOOP("duel", "A calculation uses the wrong operator, such as minus for plus.")},
    {"bitwise", Family::Plain, edits::bitwise, QT_TRANSLATE_NOOP("duel", "Bitwise operator"),
     QT_TRANSLATE_NOOP("duel", "Bits are combined with the wrong operator.")},
    {"shift", Family::Plain, edits::shift, QT_TRANSLATE_NOOP("duel", "Shift direction"),
     QT_TRANSLATE_NOOP("duel", "Bits are shifted in the wrong direction.")},
    {"compound-assignment", Family::Plain, edits::compoundAssignment, QT_TRANSLATE_NOOP("duel", "Compound assignment"),
     QT_TRANSLATE_NOOP("duel",
                       "A variable is updated with the wrong operator, such as taking away instead of adding.")},
    {"increment", Family::Plain, edits::increment, QT_TRANSLATE_NOOP("duel", "Increment"),
     QT_TRANSLATE_NOOP("duel", "Something counts down where it should count up, or the other way round.")},
    {"unary", Family::Plain, edits::unary, QT_TRANSLATE_NOOP("duel", "Lost sign"),
     QT_TRANSLATE_NOOP("duel", "A value is no longer negated or inverted.")},
    {"number", Family::Plain, edits::number, QT_TRANSLATE_NOOP("duel", "Number"),
     QT_TRANSLATE_NOOP("duel", "A number that is written in the code has another value.")},
    {"boolean", Family::Plain, edits::boolean, QT_TRANSLATE_NOOP("duel", "Boolean"),
     QT_TRANSLATE_NOOP("duel", "The code says true where it should say false, or the other way round.")},
    {"character", Family::Plain, edits::character, QT_TRANSLATE_NOOP("duel", "Character"),
     QT_TRANSLATE_NOOP("duel", "A character that is written in the code is another one.")},
    {"string", Family::Plain, edits::string, QT_TRANSLATE_NOOP("duel", "String"),
     QT_TRANSLATE_NOOP("duel", "A text that is written in the code is gone, or an empty one is no longer empty.")},
    {"return-true", Family::Plain, edits::returnTrue, QT_TRANSLATE_NOOP("duel", "Returns true"),
     QT_TRANSLATE_NOOP("duel", "Something answers true where it may have to answer false.")},
    {"return-false", Family::Plain, edits::returnFalse, QT_TRANSLATE_NOOP("duel", "Returns false"),
     QT_TRANSLATE_NOOP("duel", "Something answers false where it may have to answer true.")},
    {"return-zero", Family::Plain, edits::returnZero, QT_TRANSLATE_NOOP("duel", "Returns zero"),
     QT_TRANSLATE_NOOP("duel", "Zero is returned in place of the real result.")},
    {"return-empty", Family::Plain, edits::returnEmpty, QT_TRANSLATE_NOOP("duel", "Returns nothing"),
     QT_TRANSLATE_NOOP("duel", "An empty text, collection or optional is returned in place of the real result.")},
    {"return-null", Family::Plain, edits::returnNull, QT_TRANSLATE_NOOP("duel", "Returns null"),
     QT_TRANSLATE_NOOP("duel", "Null is returned in place of an object.")},
    {"removed-statement", Family::Plain, edits::removedStatement, QT_TRANSLATE_NOOP("duel", "Removed statement"),
     QT_TRANSLATE_NOOP("duel", "One step of a calculation is missing.")},
    {"removed-call", Family::State, edits::removedCall, QT_TRANSLATE_NOOP("duel", "Removed call"),
     QT_TRANSLATE_NOOP("duel", "A method that returns nothing is no longer called, so its work is not done.")},
    {"forgotten-update", Family::State, edits::forgottenUpdate, QT_TRANSLATE_NOOP("duel", "Forgotten update"),
     QT_TRANSLATE_NOOP("duel", "A field is not updated, which may only show in a later call.")},
    {"overwritten-total", Family::State, edits::overwrittenTotal, QT_TRANSLATE_NOOP("duel", "Overwritten total"),
     QT_TRANSLATE_NOOP("duel", "A value is replaced where it should build on what was there before.")},
    {"leaked-collection", Family::State, edits::leakedCollection, QT_TRANSLATE_NOOP("duel", "Leaked collection"),
     QT_TRANSLATE_NOOP(
         "duel", "The object shares a collection or an array with its caller, so one can change it for the other.")},
    {"wrong-variable", Family::Mistake, edits::wrongVariable, QT_TRANSLATE_NOOP("duel", "Wrong variable"),
     QT_TRANSLATE_NOOP("duel", "One variable, field or constant is used in place of another of the same type.")},
    {"swapped-arguments", Family::Mistake, edits::swappedArguments, QT_TRANSLATE_NOOP("duel", "Swapped arguments"),
     QT_TRANSLATE_NOOP("duel", "Two arguments of a call are in the wrong order.")},
    {"sibling-method", Family::Mistake, edits::siblingMethod, QT_TRANSLATE_NOOP("duel", "Sibling method"),
     QT_TRANSLATE_NOOP("duel", "A similar method is called in place of the right one.")},
    {"skipped-call", Family::Mistake, edits::skippedCall, QT_TRANSLATE_NOOP("duel", "Skipped call"),
     QT_TRANSLATE_NOOP("duel", "A value is used as it is, without a call that should have worked on it first.")},
    {"dropped-null-check", Family::Mistake, edits::droppedNullCheck, QT_TRANSLATE_NOOP("duel", "Dropped null check"),
     QT_TRANSLATE_NOOP("duel", "A check for null is missing.")},
    {"dropped-guard", Family::Mistake, edits::droppedGuard, QT_TRANSLATE_NOOP("duel", "Dropped guard"),
     QT_TRANSLATE_NOOP("duel", "A check that should stop a special case early is missing.")},
    {"dropped-clause", Family::Mistake, edits::droppedClause, QT_TRANSLATE_NOOP("duel", "Dropped clause"),
     QT_TRANSLATE_NOOP("duel", "A condition has lost one of its parts.")},
    {"identity-for-equals", Family::Mistake, edits::identityForEquals, QT_TRANSLATE_NOOP("duel", "== for equals"),
     QT_TRANSLATE_NOOP("duel", "Two objects count as equal only if they are the very same object.")},
    {"lost-break", Family::Mistake, edits::lostBreak, QT_TRANSLATE_NOOP("duel", "Lost break"),
     QT_TRANSLATE_NOOP("duel", "A switch or a loop carries on where it should have stopped or skipped ahead.")},
    {"wrong-exception", Family::Mistake, edits::wrongException, QT_TRANSLATE_NOOP("duel", "Wrong exception"),
     QT_TRANSLATE_NOOP("duel", "An exception of the wrong type is thrown.")},
};

} // namespace

QString Operator::name() const {
    return Tr::tr(untranslatedName);
}

QString Operator::sentence() const {
    return Tr::tr(untranslatedSentence);
}

std::span<const Operator> operators() {
    return operatorTable;
}

} // namespace duel
