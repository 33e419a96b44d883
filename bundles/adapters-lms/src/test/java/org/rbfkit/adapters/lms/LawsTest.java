package org.rbfkit.adapters.lms;

import org.rbfkit.laws.StrategyLaws;

class LawsTest extends StrategyLaws {}
