//! Defines a program's functions in a module, with the gate through which they call the runtime.

use cranelift_codegen::ir::{
    AbiParam, ExtFuncData, ExternalName, Function, InstBuilder, Signature, UserExternalName, Value, types,
};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_jit::JITModule;
use cranelift_module::{FuncId, Module};
use rustc_hash::FxHashMap;

use super::address::Addresses;
use super::translate::{Whole, translate};
use super::{Refusal, serve};
use crate::ir::Func;
use crate::runtime::Limits;

/// Gives the address of the main function.
pub(super) fn define(
    module: &mut JITModule,
    whole: &mut Whole,
    (table, anchors): (i64, &[Option<i64>]),
    limits: &Limits,
) -> Result<*const u8, Refusal> {
    let (mut scratch, mut context, program) = (FunctionBuilderContext::new(), module.make_context(), whole.program);
    let gate = define_gate(module, &mut scratch)?;
    let mut signature = module.make_signature();
    signature.returns.push(AbiParam::new(types::I64));
    let ids: Vec<_> = program
        .bodies()
        .map(|_| module.declare_anonymous_function(&signature).map_err(Box::new))
        .collect::<Result<_, _>>()?;
    let mut is_needed = vec![false; ids.len()];
    program.reached_from(&program.body).into_iter().for_each(|func| is_needed[func.0 + 1] = true);
    for (number, body) in program.bodies().enumerate().filter(|&(number, _)| number == 0 || is_needed[number]) {
        limits.check_time().map_err(|_| "the time is up")?;
        context.func.signature = signature.clone();
        let (isa, mut imported) = (module.isa(), FxHashMap::default());
        let mut import = |callee: Option<Func>, caller: &mut Function| {
            *imported.entry(callee).or_insert_with(|| {
                let id = callee.map_or(gate, |func| ids[func.0 + 1]);
                let signature = caller.import_signature(module.declarations().get_function_decl(id).signature.clone());
                let name = caller.declare_imported_user_function(UserExternalName { namespace: 0, index: id.as_u32() });
                // Each function is allocated on its own, at any distance from the others, so a call holds the whole address.
                caller.import_function(ExtFuncData {
                    name: ExternalName::user(name),
                    signature,
                    colocated: false,
                    patchable: false,
                })
            })
        };
        let mut builder = FunctionBuilder::new(&mut context.func, &mut scratch);
        translate(whole, (number, body), Addresses::new(table, anchors), &mut builder, &mut import, isa);
        builder.finalize(module.target_config());
        module.define_function(ids[number], &mut context)?;
        module.clear_context(&mut context);
    }
    module.finalize_definitions()?;
    Ok(module.get_finalized_function(ids[0]))
}

/// Calls `serve` with every register saved, so that a rare call does not cost a hot loop its registers.
fn define_gate(module: &mut JITModule, scratch: &mut FunctionBuilderContext) -> Result<FuncId, Refusal> {
    let mut context = module.make_context();
    context.func.signature = serve_signature(CallConv::PreserveAll);
    let gate = module.declare_anonymous_function(&context.func.signature)?;
    let mut builder = FunctionBuilder::new(&mut context.func, scratch);
    let entry = builder.create_block();
    builder.append_block_params_for_function_params(entry);
    builder.switch_to_block(entry);
    let arguments = builder.block_params(entry).to_vec();
    call_serve(&mut builder, module.isa().default_call_conv(), &arguments);
    builder.ins().return_(&[]);
    builder.seal_all_blocks();
    builder.finalize(module.target_config());
    module.define_function(gate, &mut context)?;
    Ok(gate)
}

fn serve_signature(call_conv: CallConv) -> Signature {
    Signature { params: vec![AbiParam::new(types::I64); 2], returns: Vec::new(), call_conv }
}

pub(super) fn call_serve(builder: &mut FunctionBuilder, host: CallConv, arguments: &[Value]) {
    let callee = builder.import_signature(serve_signature(host));
    let address = builder.ins().iconst(types::I64, (serve as *const ()).expose_provenance() as i64);
    builder.ins().call_indirect(callee, address, arguments);
}
