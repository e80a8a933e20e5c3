package mutantduel.runtime;

import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** A copy of the settings that hold for the whole JVM, and that any code can change. */
public record JvmSettings(Locale locale, Locale display, Locale format, TimeZone zone, Properties properties) {
    public static JvmSettings now() {
        return new JvmSettings(Locale.getDefault(), Locale.getDefault(Locale.Category.DISPLAY),
                               Locale.getDefault(Locale.Category.FORMAT), TimeZone.getDefault(),
                               (Properties)System.getProperties().clone());
    }

    public boolean localeOrZoneChanged() {
        return !locale.equals(Locale.getDefault()) || !display.equals(Locale.getDefault(Locale.Category.DISPLAY)) ||
            !format.equals(Locale.getDefault(Locale.Category.FORMAT)) ||
            !zone.getID().equals(TimeZone.getDefault().getID());
    }

    public boolean propertiesChanged() {
        return !System.getProperties().equals(properties);
    }

    void restore() {
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
        TimeZone.setDefault(zone);
        if (propertiesChanged()) {
            System.setProperties((Properties)properties.clone());
        }
    }
}
