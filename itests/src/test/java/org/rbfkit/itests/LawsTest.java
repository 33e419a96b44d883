package org.rbfkit.itests;

import org.rbfkit.laws.StrategyLaws;

/** Every discovered strategy obeys the laws, and every online one takes over from every other. */
class LawsTest extends StrategyLaws {}
