#!/usr/bin/env node
require('./loader.js').load('gridwright.cjs')
