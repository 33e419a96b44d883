package org.rbfkit.rols;

import org.rbfkit.laws.StrategyLaws;

class RolsLawsTest extends StrategyLaws {}
