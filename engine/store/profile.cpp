#include "engine/store/profile.h"

#include "engine/base/tr.h"
#include "engine/store/database.h"

#include <algorithm>

namespace duel {

QString Profile::title() const {
    return name.isEmpty() ? Tr::tr("Default") : name;
}

QString Profile::nameInScripts() const {
    return name.isEmpty() ? "Default" : name;
}

Profile ProfileChoice::in(Transaction& transaction) {
    if (int unset = 0; id_ == unset)
        id_.compare_exchange_strong(unset, transaction.run("SELECT id FROM profiles ORDER BY chosen DESC, id").toInt());
    return storedProfile(transaction, ProfileId{id_.load()});
}

Profile storedProfile(Transaction& transaction, ProfileId id) {
    const QVariant name = transaction.run("SELECT name FROM profiles WHERE id = ?", {static_cast<int>(id)});
    if (!name.isValid())
        throw InputError(Tr::tr("This profile has been deleted. Go back to Home, and choose another."));
    return {id, name.toString()};
}

QString tidiedName(const QString& name) {
    const QString tidy = name.simplified().normalized(QString::NormalizationForm_C);
    if (tidy.size() > longestGivenName ||
        std::ranges::any_of(tidy, [](QChar c) { return c.category() == QChar::Other_Control; }))
        throw InputError(Tr::tr("A name has at most %1 printable characters.").arg(longestGivenName));
    return tidy;
}

} // namespace duel
