#include "ui/shell/about.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/sheet.h"

#include <QCoreApplication>

namespace duel {

void showAbout(QWidget* page, const QString& dataFolder) {
    QLineEdit* folder = makeField(Tr::tr("Your games, progress, packs and settings are in"), dataFolder);
    folder->setReadOnly(true);
    QLayout* heading = makeRow(
        {makePicture(applicationIcon(), 72),
         {makeColumn({{},
                      makeLabel(Tr::tr("Mutant Duel"), Type::Title),
                      makeLabel(Tr::tr("Version %1, on Qt %2").arg(QCoreApplication::applicationVersion(), qVersion()),
                                Type::Muted),
                      {}},
                     2),
          1}},
        16);
    QLayout* about = makeColumn(
        {heading,
         makeParagraph(Tr::tr("A game that teaches mutation testing: one side plants bugs in a Java class, and the "
                              "other catches them with JUnit tests."),
                       Type::Body),
         makeParagraph(Tr::tr("The computer plays with mutation operators, a search and the solver Z3, all on this "
                              "machine. None of your work is sent anywhere.")),
         makeParagraph(Tr::tr("The German texts were translated by a language model.")), labelled(folder)},
        12, {20, 16, 20, 16});
    showSmallSheet(page, Tr::tr("About Mutant Duel"), about, folder, 560);
}

} // namespace duel
