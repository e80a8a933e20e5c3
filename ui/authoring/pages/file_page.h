#pragma once

#include "ui/authoring/tabs/text_tab.h"
#include "ui/widgets/page.h"

namespace duel {

/// A file of a pack as plain text, at a problem that keeps the pack from being read. Leaving saves it.
class FilePage : public Page {
public:
    FilePage(WindowServices& services, const QString& folder, const PackProblem& problem);

    void leave(const std::function<void()>& next) override;

private:
    QString path_;
    TextEditor* editor_;
    Notice* notice_;
    bool crlf_ = false;
    Job working_;
};

} // namespace duel
