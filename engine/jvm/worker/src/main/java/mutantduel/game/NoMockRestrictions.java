package mutantduel.game;

import org.mockito.mock.MockCreationSettings;
import org.mockito.plugins.DoNotMockEnforcerWithType;

/**
 * Mockito's own check for `@DoNotMock` remembers every mocked type, which would keep its run's class loader alive. The
 * rules say what may be mocked.
 */
public final class NoMockRestrictions implements DoNotMockEnforcerWithType {
    @Override
    public String checkTypeForDoNotMockViolation(MockCreationSettings<?> settings) {
        return null;
    }
}
