#!/usr/bin/env node
import '../out/cli/gridwright.js'
